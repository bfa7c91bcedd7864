use gpuasm::binary::MachineCode;
use gpuasm::diff::{Diff, Status};

const KERNELS: &[u8] = include_bytes!("../../compiled/kernels.cubin");

fn against(new: &[u8]) -> Diff {
    MachineCode::parse(KERNELS).unwrap().diff(&MachineCode::parse(new).unwrap(), None).unwrap()
}

#[test]
fn equal_metadata_is_not_enough() {
    assert!(against(KERNELS).is_same());
    let tweaked = against(include_bytes!("../../compiled/tweaked.cubin"));
    assert!(
        tweaked.changes().any(|item| item.kind.is_function() && item.status == Status::Changed)
    );
    assert!(tweaked.items.iter().all(|item| item.changed_figures().next().is_none()));
}

#[test]
fn a_larger_stack_is_worse() {
    let regressed = against(include_bytes!("../../compiled/regressed.cubin"));
    let stack = "stack_bytes".parse().unwrap();
    assert!(regressed.changes().any(|item| item.figure(stack).is_worse() == Some(true)));
}
