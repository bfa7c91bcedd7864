import pytest
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_alias, get_lexer_for_filename
from pygments.token import STANDARD_TYPES, Comment, Error, Keyword, Name, Whitespace


def test_tokens_are_standard_and_cover_the_text(module):
    lexer = get_lexer_by_alias(f"gpuasm-{module.isa}")
    tokens = list(lexer.get_tokens(module.source))
    assert "".join(value for _, value in tokens) == module.source
    assert {kind for kind, _ in tokens} <= set(STANDARD_TYPES) - {Error}
    placed = list(lexer.get_tokens_unprocessed(module.source))
    assert [token[1:] for token in placed] == tokens
    assert all(module.source.startswith(value, start) for start, _, value in placed)


def test_token_types():
    tokens = get_lexer_by_alias("gpuasm-ptx").get_tokens("ld.global.f32 %f1, [%tid.x]; // é")
    types = {value: kind for kind, value in tokens}
    assert [types[word] for word in ["ld", ".global", ".f32", "%f1", "// é"]] == [
        Keyword,
        Name.Attribute,
        Keyword.Type,
        Name.Variable,
        Comment,
    ]


def test_options_and_filters_apply():
    lexer = get_lexer_by_alias("gpuasm-amdgpu", tabsize=4, encoding="latin-1")
    lexer.add_filter("keywordcase", case="upper")
    assert list(lexer.get_tokens(b"\n\ts_endpgm ;\xe9\r\n")) == [
        (Whitespace, "    "),
        (Keyword, "S_ENDPGM"),
        (Whitespace, " "),
        (Comment, ";é"),
        (Whitespace, "\n"),
    ]


@pytest.mark.parametrize("alias", ["gpuasm-ptx", "gpuasm-amdgpu"])
@pytest.mark.parametrize("text", ["", "/* é", '"é', "é\0`\\", "a\ufeffb"])
def test_broken_text_is_kept(alias, text):
    tokens = get_lexer_by_alias(alias).get_tokens_unprocessed(text)
    assert "".join(value for _, _, value in tokens) == text


def test_file_names_pick_the_plugin():
    html = highlight("ret;", get_lexer_for_filename("k.ptx"), HtmlFormatter())
    assert '<span class="k">ret</span>' in html
    assert get_lexer_for_filename("k.amdgcn").aliases == ("gpuasm-amdgpu",)
