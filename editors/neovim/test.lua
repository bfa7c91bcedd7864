-- Drives `gpuasm lsp`, which must be on PATH, from Neovim with the documented set-up:
--   nvim --clean --headless -l editors/neovim/test.lua

dofile(vim.fs.joinpath(vim.fs.dirname(arg[0]), "gpuasm.lua"))
vim.cmd("filetype on")

local PATIENCE_MS = 30000

local function wait_for(what, condition)
  assert(vim.wait(PATIENCE_MS, condition, 10), "gave up waiting for " .. what)
end

local function expect(found, expected)
  assert(vim.deep_equal(found, expected), vim.inspect({ found = found, expected = expected }))
end

local function lines()
  return vim.api.nvim_buf_get_lines(0, 0, -1, true)
end

local function client()
  return vim.lsp.get_clients({ bufnr = 0 })[1]
end

local function move_to(text)
  vim.api.nvim_win_set_cursor(0, { 1, 0 })
  assert(vim.fn.search("\\V" .. text, "c") > 0, text)
end

local function ask(method)
  local params = vim.lsp.util.make_position_params(0, client().offset_encoding)
  params.context = { includeDeclaration = true, triggerKind = 1 }
  local response = assert(client():request_sync("textDocument/" .. method, params, PATIENCE_MS))
  return assert(response.result, vim.inspect(response.err))
end

local function has(items, key, value)
  return vim.iter(items):any(function(item) return item[key] == value end)
end

local function mend_the_fault(case)
  wait_for("a diagnostic", function() return #vim.diagnostic.get(0) == 1 end)
  local at = vim.diagnostic.get(0)[1]
  expect(vim.api.nvim_buf_get_text(0, at.lnum, at.col, at.end_lnum, at.end_col, {}), { "agian" })
  vim.api.nvim_buf_set_text(0, at.lnum, at.col, at.end_lnum, at.end_col, { "again" })
  wait_for("no diagnostic", function() return #vim.diagnostic.get(0) == 0 end)
  wait_for("semantic tokens", function()
    return has(vim.lsp.semantic_tokens.get_at_pos(0, at.lnum, at.col) or {}, "type", "label")
  end)
  move_to(case.branch)
  assert(ask("hover").contents.value:find(case.branch, 1, true))
  assert(has(ask("completion").items, "label", case.branch))
end

local function navigate_and_rewrite(case)
  move_to(case.branch .. " \\zsagain")
  expect(#ask("references"), 2)
  expect(ask("documentSymbol")[1].name, "k")
  assert(#ask("foldingRange") > 0)
  vim.lsp.buf.definition()
  wait_for("the jump", function() return vim.api.nvim_get_current_line():find("again:") ~= nil end)

  local renamed = vim.tbl_map(function(line) return (line:gsub("again", "retry")) end, lines())
  vim.lsp.buf.rename("retry")
  wait_for("the rename", function() return vim.deep_equal(lines(), renamed) end)
  vim.lsp.buf.format({ timeout_ms = PATIENCE_MS })
  expect(lines(), vim.fn.systemlist({ "gpuasm", "fmt", "-" }, renamed))
end

local cases = {
  {
    extension = ".ptx",
    branch = "bra",
    text = { ".version 8.0", ".target sm_80", ".entry k()   {", "again:", "/* é😀 */ bra agian;", "}" },
  },
  {
    extension = ".s",
    branch = "s_branch",
    text = { ".type k,@function", "k:", "again:", "/* é😀 */ s_branch agian", "      s_endpgm" },
  },
}

for _, encoding in ipairs({ "utf-8", "utf-16" }) do
  vim.lsp.config("gpuasm", { capabilities = { general = { positionEncodings = { encoding } } } })
  for _, case in ipairs(cases) do
    local path = vim.fn.tempname() .. case.extension
    vim.fn.writefile(case.text, path)
    vim.cmd.edit({ path, bang = true })
    wait_for("the server", function() return client() ~= nil end)
    expect(client().offset_encoding, encoding)
    mend_the_fault(case)
    navigate_and_rewrite(case)
    client():stop()
    wait_for("the server's exit", function() return #vim.lsp.get_clients() == 0 end)
    io.write("ok: ", case.extension, " in ", encoding, "\n")
  end
end
