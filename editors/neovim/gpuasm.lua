vim.filetype.add({ extension = { ptx = "ptx", amdgcn = "amdgpu" } })
vim.lsp.config("gpuasm", { cmd = { "gpuasm", "lsp" }, filetypes = { "ptx", "amdgpu", "asm" } })
vim.lsp.enable("gpuasm")
vim.api.nvim_set_hl(0, "@lsp.type.label", { link = "Label", default = true })
