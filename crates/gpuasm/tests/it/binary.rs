//! Compiled files, on the tiny binaries that `compiled/build.sh` makes.

use gpuasm::binary::{CompiledFile, Compression, EntryKind, Error, Format, MachineCode, Unpacker};
use gpuasm::summary::{FunctionKind, FunctionSummary, ModuleSummary};
use gpuasm::text::Source;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const FILES: &[&str] = &[
    "kernels.o",
    "lz4.fatbin",
    "concat.fatbin",
    "kernels.cubin",
    "unlinked.cubin",
    "kernels.hsaco",
    "kernels.hipfb",
    "hip.o",
    "libkernels.a",
    "kernels.obj",
    "kernels.dll",
];

fn read(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/compiled/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Each module as `target extension`, sorted.
fn contents(data: &[u8]) -> Vec<String> {
    let file = CompiledFile::parse(data).unwrap();
    let mut contents: Vec<_> = (file.entries().iter())
        .map(|entry| format!("{} {}", entry.target().unwrap(), entry.kind().extension()))
        .collect();
    contents.sort();
    contents
}

/// Reads all that there is to read.
fn summaries(data: &[u8], block_size: Option<u64>) -> Result<Vec<ModuleSummary>, Error> {
    let mut unpacker = Unpacker::default();
    let mut summaries = Vec::new();
    for entry in CompiledFile::parse(data)?.entries() {
        unpacker.bytes(entry)?;
        if entry.kind().is_machine_code() {
            let code = unpacker.machine_code(entry)?;
            code.fingerprints()?;
            summaries.push(code.summary(block_size)?);
        }
    }
    Ok(summaries)
}

fn function(file: &str, target: &str, name: &str, block_size: Option<u64>) -> FunctionSummary {
    let modules = summaries(&read(file), block_size).unwrap().into_iter();
    let modules = modules.filter(|module| module.target.as_deref() == Some(target));
    modules.flat_map(|module| module.functions).find(|function| function.name == name).unwrap()
}

fn patched(name: &str, offset: usize, bytes: &[u8]) -> Vec<u8> {
    let mut data = read(name);
    data[offset..][..bytes.len()].copy_from_slice(bytes);
    data
}

#[test]
fn every_container_lists_its_modules() {
    let cuda = ["sm_80 cubin", "sm_90a cubin", "sm_90a ptx"];
    let hip = ["gfx1100 hsaco", "gfx90a:xnack- hsaco"];
    for (name, format, expected) in [
        ("kernels.o", Format::Elf, &cuda[..]),
        ("lz4.fatbin", Format::Fatbin, &cuda),
        ("concat.fatbin", Format::Fatbin, &cuda),
        ("kernels.obj", Format::Coff, &cuda),
        ("kernels.dll", Format::Pe, &cuda),
        ("kernels.cubin", Format::Cubin, &["sm_80 cubin"]),
        ("kernels.hsaco", Format::CodeObject, &["gfx942 hsaco"]),
        ("kernels.hipfb", Format::OffloadBundle, &hip),
        ("hip.o", Format::Elf, &hip),
        ("libkernels.a", Format::Archive, &[&hip[..], &cuda].concat()),
    ] {
        let data = read(name);
        assert_eq!(Format::of(&data), Some(format), "{name}");
        assert_eq!(contents(&data), expected, "{name}");
    }
}

#[test]
fn text_is_no_compiled_file() {
    for text in ["", ".version 8.0", "MZ: s_endpgm", "CCOB:\n", "// __CLANG_OFFLOAD_BUNDLE__"] {
        assert_eq!(Format::of(text.as_bytes()), None, "{text}");
    }
}

#[test]
fn members_of_an_archive_are_named() {
    let data = read("libkernels.a");
    let file = CompiledFile::parse(&data).unwrap();
    let mut members: Vec<_> = file.entries().iter().map(|entry| entry.member().unwrap()).collect();
    members.dedup();
    assert_eq!(members, ["kernels.o", "hip.o"]);
}

#[test]
fn code_is_found_anywhere_and_chance_signatures_are_passed_over() {
    let mut host = read("hip.o");
    host.extend(
        b"\x50\xED\x55\xBA\x01\x00\x10\x00 and __CLANG_OFFLOAD_BUNDLE__ and CCOB, as words",
    );
    host.extend(&read("kernels.cubin")[..64]);
    host.resize(host.len() + 20_001, 0xFF);
    host.extend([read("kernels.cubin"), read("ptx.fatbin")].concat());
    let expected = ["gfx1100 hsaco", "gfx90a:xnack- hsaco", "sm_80 cubin", "sm_80 ptx"];
    assert_eq!(contents(&host), expected);
}

#[test]
fn every_packing_gives_the_same_ptx() {
    let ptx = |name, compression| {
        let data = read(name);
        let file = CompiledFile::parse(&data).unwrap();
        let entry = file.entries().iter().find(|entry| entry.kind() == EntryKind::Ptx).unwrap();
        assert_eq!(entry.compression(), Some(compression));
        assert!(entry.packed_size() < entry.unpacked_size());
        Unpacker::default().source(entry).unwrap().text().to_owned()
    };
    let text = ptx("kernels.o", Compression::Zstd);
    assert!(text.contains(".entry smooth(") && text.trim_end().ends_with('}'));
    assert_eq!(ptx("lz4.fatbin", Compression::Lz4), text);
    assert_eq!(ptx("concat.fatbin", Compression::Zstd), text);
}

#[test]
fn a_bundle_may_be_packed_with_zlib() {
    let bundle = read("kernels.hipfb");
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&bundle, 6);
    let sizes = [24 + packed.len() as u32, bundle.len() as u32].map(u32::to_le_bytes).concat();
    let compressed = [b"CCOB\x02\0\0\0", &sizes[..], &[0; 8], &packed].concat();
    assert_eq!(summaries(&compressed, None).unwrap(), summaries(&bundle, None).unwrap());
}

#[test]
fn a_target_picks_its_variants() {
    let data = read("libkernels.a");
    let file = CompiledFile::parse(&data).unwrap();
    let count = |name| file.entries().iter().filter(|entry| entry.is_for(name)).count();
    let names = ["sm_90", "sm_90a", "compute_90", "sm_9", "gfx90a", "gfx90", "gfx90a:xnack+"];
    assert_eq!(names.map(count), [2, 2, 1, 0, 1, 0, 0]);
}

#[test]
fn a_cubin_gives_resources_and_parameters() {
    let smooth = function("kernels.o", "sm_80", "smooth", None);
    assert_eq!(smooth.kind, FunctionKind::Kernel);
    let layout: Vec<_> =
        smooth.parameters.iter().flatten().map(|p| p.offset.zip(p.size).unwrap()).collect();
    assert_eq!(layout, [(0, 8), (8, 1), (16, 40)]);
    assert_eq!(smooth.launch_bounds.max_threads, Some(256));
    let resources = smooth.resources;
    assert_eq!((resources.registers, resources.barriers), (Some(12), Some(1)));
    assert_eq!((resources.shared_bytes, resources.stack_bytes), (Some(12_000), Some(0)));
    assert_eq!(smooth.instructions, None);

    assert_eq!(function("kernels.o", "sm_80", "pick", None).resources.stack_bytes, Some(32));
    let with_drivers_share = function("kernels.o", "sm_90a", "smooth", None).resources;
    assert_eq!(with_drivers_share.shared_bytes, Some(13_024));
}

#[test]
fn occupancy_needs_launch_bounds_or_a_block_size() {
    let occupancy = |name, size| function("kernels.cubin", "sm_80", name, size).resources.occupancy;
    assert_eq!([occupancy("smooth", None), occupancy("smooth", Some(32))], [Some(64); 2]);
    assert_eq!([occupancy("pick", None), occupancy("pick", Some(32))], [None, Some(32)]);
}

#[test]
fn a_stack_without_a_bound_is_unknown() {
    for file in ["recursive.cubin", "unlinked.cubin"] {
        assert_eq!(function(file, "sm_80", "recurse", None).resources.stack_bytes, None);
    }
    assert_eq!(function("unlinked.cubin", "sm_80", "fibonacci", None).kind, FunctionKind::Function);
}

#[test]
fn a_code_object_gives_the_figures_of_its_assembly() {
    let assembly = gpuasm::amdgpu::Module::parse(Source::decode(read("kernels.s"))).summary();
    let (expected, found) =
        (&assembly.functions[0], function("kernels.hsaco", "gfx942", "smooth", None));
    assert_eq!((found.resources.shared_bytes, found.resources.occupancy), (Some(12_000), Some(5)));
    assert_eq!(found.resources, expected.resources);
    assert_eq!(found.parameters, expected.parameters);
    assert_eq!(function("hip.o", "gfx1100", "smooth", None).resources.wave_size, Some(32));
}

#[test]
fn fingerprints_see_a_change_that_the_metadata_hides() {
    let [old, new] = ["kernels.cubin", "tweaked.cubin"].map(read);
    assert_eq!(summaries(&old, None), summaries(&new, None));
    let [old, new] =
        [&old, &new].map(|data| MachineCode::parse(data).unwrap().fingerprints().unwrap());
    assert_ne!(old.functions["smooth"], new.functions["smooth"]);
    assert_eq!((old.functions["pick"], old.rest), (new.functions["pick"], new.rest));
}

#[test]
fn a_truncated_file_is_an_error() {
    for name in FILES {
        let data = read(name);
        for size in [40, data.len() / 3, data.len() / 2, data.len() * 9 / 10] {
            let error = summaries(&data[..size], None).expect_err(name);
            assert!(matches!(error, Error::Damaged(_)), "{name} cut to {size}: {error}");
        }
    }
}

#[test]
fn a_size_that_lies_is_an_error() {
    let error = |name, offset, size: u64| {
        summaries(&patched(name, offset, &size.to_le_bytes()), None).unwrap_err().to_string()
    };
    assert!(error("ptx.fatbin", 8, u64::MAX).contains("its body needs"));
    assert!(error("ptx.fatbin", 24, 1 << 40).contains("an entry needs"));
    assert!(error("ptx.fatbin", 72, 1 << 40).contains("past the limit of 2147483648"));
    assert!(error("ptx.fatbin", 72, 100).contains("does not unpack to the stated 100 bytes"));
    assert!(error("ptx.fatbin", 72, 100_000).contains("not 100000"));
    assert!(error("lz4.fatbin", 72, 1 << 30).contains("can't unpack to"));
    assert!(error("kernels.hipfb", 24, u64::MAX).contains("damaged"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn damage_gives_a_result_or_one_line(
        name in select(FILES),
        changes in prop::collection::vec((any::<Index>(), select(&[0, 1, 0x40, 0x80, 0xFF][..]), 1..9usize), 1..12),
    ) {
        let mut data = read(name);
        for (place, byte, length) in changes {
            let start = place.index(data.len() - length);
            data[start..][..length].fill(byte);
        }
        crate::invariants::compiled_file_is_read(&data);
    }
}
