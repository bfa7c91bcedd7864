//! What holds for any layout of the same tokens.

use std::sync::LazyLock;

use gpuasm::summary::Isa;
use gpuasm::{Module, ptx};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use crate::invariants;
use crate::ptx_properties::{SAMPLE, damaged_sample};

const AMDGPU: &str = r#".set N , 2
.macro copy to , from=1
L\@ : v_mov_b32 v[ \to ] , \from
.endm
.globl k
k : copy 0 , N + 1
.if N == 1
it's not"code" , é
.else
1 : v_pk_add_f16 v0 , - v1 , v[ 2 : 2 ] op_sel : [ 0 , 1 ]
.endif
X = ( N << 1 ) - 1
.irp i , 1 2
ds_read_b32 v\i , v0 offset : 4 * \i
.endr
v_dual_mov_b32 v0 , X :: v_dual_mov_b32 v1 , 'a'
s_waitcnt vmcnt( 0 ) & lgkmcnt( 0 )
s_cbranch_scc1 1b
s_endpgm
t : .ascii "a;b" , "\""
.end
no code"#;

const BLANKS: &[&str] = &[" ", "\t", "   "];
const INLINE: &[&str] = &[" ", " ", " ", "\t ", " /* a */ ", " /* a\r\n b */ ", " /**//**/ "];
const LINE_ENDS: &[&str] = &["\n", "\r\n", "\n\n \n", " // a \n", "\n  // a\r\n\n/* b */ "];

/// `text` with each space and each line end replaced by one of the choices for it.
fn spaced(
    text: &'static str,
    spaces: Vec<&'static str>,
    line_ends: &'static [&'static str],
) -> impl Strategy<Value = String> {
    let gap =
        |word: &str| select(if word.ends_with(' ') { spaces.clone() } else { line_ends.to_vec() });
    let words: Vec<_> = text.split_inclusive([' ', '\n']).collect();
    words.iter().map(|word| gap(word)).collect::<Vec<_>>().prop_map(move |gaps| {
        words.iter().zip(gaps).flat_map(|(word, gap)| [word.trim_ascii_end(), gap]).collect()
    })
}

fn read(text: &str, isa: Isa) -> Module {
    invariants::read(text, isa).remove(0)
}

fn assert_rewrites(text: &str, isa: Isa) {
    let module = read(text, isa);
    invariants::formatting_changes_no_token(&module);
    invariants::extracts_hold_their_function(&module);
    assert!(
        module.functions().is_empty()
            || module.extract(|_| true).is_ok() == module.format().is_ok()
    );
}

/// The sample without its comments and raw source, whose spaces are no gaps.
fn ptx_sample() -> &'static str {
    static TEXT: LazyLock<String> = LazyLock::new(|| {
        SAMPLE
            .split(".nv_intermediate")
            .next()
            .unwrap()
            .replace(" // é", "")
            .replace("/* c */ ", "")
    });
    &TEXT
}

#[test]
fn the_samples_are_valid() {
    for (text, isa) in [(AMDGPU, Isa::Amdgpu), (ptx_sample(), Isa::Ptx)] {
        assert_eq!(read(text, isa).format().err().map(|error| error.to_string()), None);
    }
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn ptx_keeps_its_tokens(text in spaced(ptx_sample(), [INLINE, LINE_ENDS].concat(), LINE_ENDS)) {
        assert_rewrites(&text, Isa::Ptx);
    }

    #[test]
    fn damaged_ptx_keeps_its_tokens(text in damaged_sample()) {
        assert_rewrites(&text, Isa::Ptx);
    }

    #[test]
    fn amdgpu_keeps_its_tokens(text in spaced(AMDGPU, INLINE.to_vec(), LINE_ENDS)) {
        assert_rewrites(&text, Isa::Amdgpu);
    }

    #[test]
    fn any_text_can_be_left_out_by_a_condition(text in r#"[ -)+-~\t\n\r\x0Cé]{0,60}"#) {
        let text = format!(".if 0\n{text}\n.endif\n");
        prop_assert!(read(&text, Isa::Amdgpu).diagnostics().is_empty());
        assert_rewrites(&text, Isa::Amdgpu);
    }

    #[test]
    fn ptx_has_one_layout(text in spaced(ptx_sample(), BLANKS.to_vec(), &["\n"])) {
        let expected = read(ptx_sample(), Isa::Ptx).format().unwrap();
        prop_assert_eq!(read(&text, Isa::Ptx).format().unwrap(), expected);
    }

    #[test]
    fn edits_of_distinct_statements_never_collide(
        text in spaced(".entry k { a; b; c; d; e; }", [INLINE, LINE_ENDS].concat(), LINE_ENDS),
        changes in prop::array::uniform5((any::<bool>(), 0..3_u8, any::<bool>())),
    ) {
        let module = ptx::Module::parse(text);
        let (mut edit, mut expected) = (module.edit(), Vec::new());
        for (instruction, (has_before, change, has_after)) in module.instructions().zip(changes) {
            if has_before {
                edit.insert_before(instruction, "before; // b");
                expected.push("before");
            }
            match change {
                0 => edit.delete(instruction),
                1 => edit.replace(instruction, "instead; // i"),
                _ => {}
            }
            expected.extend([None, Some("instead"), Some(instruction.opcode())][usize::from(change)]);
            if has_after {
                edit.insert_after(instruction, "after; // a");
                expected.push("after");
            }
        }
        let edited = edit.apply().unwrap();
        prop_assert_eq!(edited.instructions().map(|it| it.opcode()).collect::<Vec<_>>(), expected);
    }
}
