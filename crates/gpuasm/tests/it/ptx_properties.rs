//! What holds for any input to the PTX reader.

use gpuasm::ptx::Module;
use gpuasm::summary::Isa;
use gpuasm::text::Source;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::invariants::assert_whole;

pub const SAMPLE: &str = r#".version 9.5 .target sm_90 , debug .address_size 64 .file 1 "a" , 1 , 2
.global .attribute ( .managed ) .align 4 .v2 .u32 g [ ] [ 2 ] = { { { 1 , - 2 } } , { } } , h < 2 > ;
.global .u8 m [ 2 ] = { 0xFF ( generic ( g ) + 4 ) , ( 1 ? 2 : 3 ) << 1 } ;
.global .texref t = { width = 4 } ; .extern .func e ( ) .noreturn ; .alias e , e ;
.func ( .param .b32 r ) f ( .param .u64 .ptr .global a , .reg .b8 b [ 2 ] ) {
.reg .b32 %r < 4 > ; .loc 1 2 3 , function_name n + 1 , inlined_at 1 2 3
L : @ ! p ld.v2.u32 { %r1 , _ } , [ a + - 4 ] ; /* c */ setp.lt.f32 p | q , %tid.x , 0f3F800000 ;
{ P : .callprototype ( .reg .b32 _ ) _ ( ) ; T : .branchtargets L < 2 > ; call ( r ) , %r1 , ( 1 , b ) , P ; }
tex.1d.v4.s32.s32 v , [ t , { %r2 } ] ; mov.b32 %r3 , g [ %r1 + 1 ] ; .pragma "nounroll" ; } // é
.entry k .maxntid 1 , 2 { } .section .debug_str { n : .b8 1 , 2 .b32 n - n }
.metadata_section { .metadata 0 { "x" , .b32 1 } }
.nv_intermediate_source_section { .code_block { .ir_name : "I" .sourceFileName : 1 .source_begin } .source_end } }"#;

/// The sample with a few of its words dropped, doubled, replaced or glued together.
pub fn damaged_sample() -> impl Strategy<Value = String> {
    let words: Vec<_> = SAMPLE.split(' ').collect();
    let edit = (0..words.len(), 0..words.len(), 0..5_u8);
    prop::collection::vec(edit, 0..6).prop_map(move |edits| {
        let mut words: Vec<_> = words.iter().map(|word| format!("{word} ")).collect();
        for (at, other, how) in edits {
            words[at] = match how {
                0 => String::new(),
                1 => words[other].clone(),
                2 => format!("{}{}", words[at], words[other]),
                3 => format!("{}\n", words[at]),
                _ => words[at].trim_end().to_owned(),
            };
        }
        words.concat()
    })
}

#[test]
fn the_sample_has_no_syntax_error() {
    assert_eq!(Module::parse(SAMPLE).diagnostics().first().map(ToString::to_string), None);
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_bytes_are_kept(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        assert_whole(Source::decode(bytes), Isa::Ptx);
    }

    #[test]
    fn damaged_code_is_kept(text in damaged_sample()) {
        assert_whole(text, Isa::Ptx);
    }

    #[test]
    fn cut_code_is_kept(end in 0..SAMPLE.len()) {
        assert_whole(&SAMPLE[..SAMPLE.floor_char_boundary(end)], Isa::Ptx);
    }
}
