//! Assembles and links tiny programs with the real tools, then packs them.

use super::*;
use crate::{compile, workspace};

/// Packs a program whose entry point is `code`, and which has a word named `value`.
fn pack(code: &str) -> Result<Vec<u8>> {
    // Without `core`, this needs neither the target's libraries nor their source.
    let source = format!(
        r#"#![feature(no_core, rustc_attrs)]
        #![no_core]
        #[rustc_builtin_macro] macro_rules! global_asm {{ () => {{}} }}
        global_asm!("
            .fpu fpv5-d16
            .section .bss.value
            .balign 4
            value: .space 8
            .text
            .balign 4
            .global eventHandlerShim
            .thumb_func
            eventHandlerShim:
            {code}
            .size eventHandlerShim, . - eventHandlerShim
        ", options(raw));"#
    );
    let folder = tempfile::tempdir()?;
    let [text, object, program] = ["a.rs", "a.o", "a.elf"].map(|name| folder.path().join(name));
    workspace::write(&text, source.as_bytes())?;
    let mut rustc = workspace::command("rustc");
    rustc.env("RUSTC_BOOTSTRAP", "1");
    rustc.args(["--crate-type=lib", "--emit=obj", "--target", compile::DEVICE_TARGET]);
    workspace::output(rustc.arg(text).arg("-o").arg(&object)).unwrap();
    compile::link(&object, &program).unwrap();
    encode(&workspace::read(&program)?)
}

fn check_refused(code: &str, cause: &str) {
    let error = pack(code).expect_err(code).to_string();
    assert!(error.contains(cause), "{code}: {error}");
}

#[test]
fn an_address_is_listed_for_the_loader_and_zeroed_statics_are_stored() {
    let file = pack("ldr r0, 1f; bx lr; 1: .word value").unwrap();
    let (words, body) = crate::formats::decompress_body(&file[32..]);
    let image = [[0; 4], [0x00, 0x48, 0x70, 0x47], [16, 0, 0, 0], [0; 4], [0; 4], [0; 4]].concat();
    assert_eq!(&file[..16], b"Playdate PDX\0\0\0\0");
    assert_eq!(file[16..32], Md5::digest(&image)[..]);
    assert_eq!(words, [24, 24, 5, 1]);
    assert_eq!(body, [image, vec![8, 0, 0, 0]].concat());
}

#[test]
fn an_address_split_between_two_instructions_is_refused() {
    let code = "movw r0, :lower16:value; movt r0, :upper16:value";
    check_refused(code, "eventHandlerShim at 0x4 has a relocation of type 47");
}

#[test]
fn a_got_is_refused() {
    check_refused("bx lr; nop; .word value(GOT_PREL)", "has a GOT");
}

#[test]
fn a_constructor_is_refused() {
    let code = ".pushsection .init_array; .word eventHandlerShim; .popsection; bx lr";
    check_refused(code, "section .init_array");
}

#[test]
fn alignment_above_eight_is_refused() {
    let code = ".pushsection .bss.value; .balign 16; .popsection; ldr r0, =value";
    check_refused(code, "aligned to 16");
}

#[test]
fn double_precision_arithmetic_is_refused() {
    for instruction in [
        "vadd.f64 d0, d1, d2",
        "vcvt.f64.f32 d0, s0",
        "vcvt.s32.f64 s0, d1",
        "vmaxnm.f64 d0, d1, d2",
    ] {
        let code = format!("b 1f; nop; .word 0; 1: add.w r0, r1, r2; {instruction}");
        check_refused(&code, "at 0x10 is an .f64");
    }
}

#[test]
fn single_precision_moves_of_doubles_and_lookalike_data_pass() {
    let moves = "vpush {d8}; vmov r0, r1, d0; vldr d0, [r0]; vmov.32 d0[1], r0";
    pack(&format!("vadd.f32 s0, s1, s2; vmov.f32 s0, #1.0; {moves}; .word 0x0b02ee31")).unwrap();
}
