//! Tiny Thumb programs, to show that the processor is as strict and as exact as it claims.

use super::*;
use crate::os::{Disk, Settings};

const RETURN: u16 = 0x4770; // bx lr
const ENTER: u16 = 0xb510; // push {r4, lr}
const LEAVE: u16 = 0xbd10; // pop {r4, pc}
const NOTHING: u16 = 0xbf00; // nop
const FIND_SYSTEM_TABLE: u16 = 0x6803; // ldr r3, [r0]
const CALL: u16 = 0x4798; // blx r3
const GET_REDUCE_FLASHING: u16 = 30;
const FORMAT_STRING: u16 = 1;

/// `ldr r3, [r3, #4 * slot]`
const fn find_function(slot: u16) -> u16 {
    0x681b | slot << 6
}

fn load(code: &[u16], relocations: &[u32], base: u32) -> Arm {
    let image = code.iter().flat_map(|half| half.to_le_bytes()).collect();
    let program = Program { image, entry: 1, relocations: relocations.into() };
    Executable { program, symbols: Arc::default() }.load(base).unwrap()
}

/// Calls the program with the root table in r0, and returns r0.
fn call(arm: &mut Arm) -> Result<i32> {
    let mut os = Os::new(arm, Default::default(), Disk::default(), Settings::default())?;
    let arguments = [os.api, 0, 0];
    arm.call(&mut os, arm.entry(), arguments)
}

fn run(code: &[u16]) -> Result<i32> {
    call(&mut load(code, &[], LOAD_ADDRESSES[0]))
}

#[track_caller]
fn check_refused(cause: &str, code: &[u16]) {
    let error = format!("{:#}", run(code).unwrap_err());
    assert!(error.contains(cause), "{error}");
}

#[test]
fn instructions_are_counted_exactly() {
    let code = [
        0x2064, // movs r0, #100
        0xf101, 0x0101, // 1: add.w r1, r1, #1
        0x3801, // subs r0, #1
        0xbf08, // it eq
        0x4608, // moveq r0, r1
        0xd1f9, // bne 1b
        RETURN,
    ];
    let mut arm = load(&code, &[], LOAD_ADDRESSES[0]);
    for calls in 1..=2 {
        assert_eq!(call(&mut arm).unwrap(), 100);
        assert_eq!(arm.instructions(), calls * (1 + 100 * 5 + 1));
    }
    let cycles: u64 = arm.take_trace().blocks.iter().map(|(_, cycles)| cycles).sum();
    assert_eq!(cycles, 1004 * 3 + 2 * 265);
    assert!(arm.take_trace().blocks.is_empty());
}

#[test]
fn a_watched_function_is_counted_with_its_callees() {
    const CALL_NEXT_BUT_ONE: [u16; 2] = [0xf000, 0xf801]; // bl past the next instruction
    let caller = [&[ENTER][..], &CALL_NEXT_BUT_ONE, &[LEAVE]].concat();
    let code = [&caller[..], &caller, &[NOTHING, RETURN]].concat();
    let mut arm = load(&code, &[], LOAD_ADDRESSES[0]);
    arm.watch(8);
    call(&mut arm).unwrap();
    assert_eq!((arm.take_trace().watched[&8], arm.instructions()), (5, 8));
}

#[test]
fn each_call_brings_its_code_into_the_cache_once() {
    // movs r0, #9; 1: nop, 40 times; subs r0, #1; bne 1b
    let code = [&[0x2009][..], &[NOTHING; 40], &[0x3801, 0xd1d5, RETURN]].concat();
    let mut arm = load(&code, &[], LOAD_ADDRESSES[0]);
    for calls in 1..=2 {
        call(&mut arm).unwrap();
        assert_eq!((arm.instructions(), arm.cache_misses()), (calls * (2 + 9 * 42), calls * 3));
    }
}

#[test]
fn only_listed_words_are_relocated() {
    let code = [0x4800, RETURN, 4, 0]; // ldr r0, [pc]; the word 4
    for base in LOAD_ADDRESSES {
        assert_eq!(call(&mut load(&code, &[4], base)).unwrap() as u32, base + 4);
        assert_eq!(call(&mut load(&code, &[], base)).unwrap(), 4);
    }
}

#[test]
fn the_stack_is_measured_and_guarded() {
    let reach = |kilobytes| {
        let (down, store, up) = ([0xf5ad, 0x6d80], [0x9100], [0xf50d, 0x6d80]); // sp ∓ 1024; str
        [&down.repeat(kilobytes), &store[..], &up.repeat(kilobytes), &[RETURN]].concat()
    };
    let mut arm = load(&reach(10), &[], LOAD_ADDRESSES[0]);
    assert_eq!(arm.stack_used().unwrap(), 0);
    call(&mut arm).unwrap();
    assert_eq!(arm.stack_used().unwrap(), 10 * 1024);
    check_refused("the stack overflowed", &reach(11));
}

#[test]
fn a_call_to_the_os_keeps_only_the_registers_that_it_must() {
    let after_call = |register: u16| {
        let (set, get) = (0x2007 | register << 8, 0x4600 | register << 3); // movs rN, #7; mov r0, rN
        let function = find_function(GET_REDUCE_FLASHING);
        run(&[ENTER, set, FIND_SYSTEM_TABLE, function, CALL, get, LEAVE]).unwrap() as u32
    };
    assert_eq!([after_call(2), after_call(4)], [CLOBBER as u32, 7]);
}

#[test]
fn misuse_is_refused() {
    let unmodelled = [ENTER, FIND_SYSTEM_TABLE, find_function(FORMAT_STRING), CALL, LEAVE];
    check_refused("slot 1 of the System table is not modelled", &unmodelled);
    let push_one_word = 0xb500;
    check_refused(
        "not aligned",
        &[push_one_word, FIND_SYSTEM_TABLE, find_function(GET_REDUCE_FLASHING), CALL],
    );
    check_refused("bad access to 0x0", &[0x6809, RETURN]); // ldr r1, [r1]
    check_refused("panicked", &[0xdefe]); // udf
    check_refused("exception", &[0xbe00]); // bkpt
}

#[test]
fn the_watchdog_ends_an_endless_loop() {
    check_refused("watchdog", &[&[NOTHING; 254][..], &[0xe700]].concat()); // b to the start
}
