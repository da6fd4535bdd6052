//! The Playdate shell: the entry point, and the game's only unsafe code.
//!
//! It does not use `crankstart_game!`, which drops every event but the first and always runs the
//! sprite pass. The OS calls in from one thread, and never while an earlier call is still running.

#![allow(unsafe_code)]

/// A function from one of the OS's tables, which crankstart-sys declares as optional.
macro_rules! function {
    ($table:expr, $name:ident) => {
        $table.$name.expect("the OS fills its tables")
    };
}

mod controls;
mod files;
mod log;
mod machine;
mod speaker;

use core::ffi::{c_int, c_void};
use core::ptr;

use anyhow::{Context, Result, anyhow, bail};
use crankstart::{Playdate, display::Display, graphics::Graphics, system::System};
use crankstart_sys::{LCDSprite, PDRect, PlaydateAPI};
use gfx::{Frame, RowSet};

use crate::{FRAME_RATE, Game, MenuItem, SystemEvent};
use machine::Machine;

/// The game is far larger than the stack, so it is built by the compiler and never moves.
static mut GAME: Game = Game::new();
static mut MACHINE: Option<Machine> = None;
/// What each item of the system menu points to. Some emulators follow the pointer.
static MENU_ITEMS: [MenuItem; 3] = MenuItem::ALL;

/// Receives every event from the OS.
///
/// `event` is an integer because crankstart's enum lacks the newer events.
///
/// # Safety
///
/// Only the OS may call this, with its own tables in `api`.
#[unsafe(export_name = "eventHandler")]
unsafe extern "C" fn event_handler(api: *mut PlaydateAPI, event: u32, _key: u32) -> c_int {
    // A C enum is one byte on the device and four in the Simulator.
    let mask = if cfg!(target_os = "none") { 0xff } else { !0 };
    match event & mask {
        // SAFETY: The OS's tables outlive the game and never change.
        0 => return launch(unsafe { &*api }),
        2 => send(SystemEvent::Lock),
        3 => send(SystemEvent::Unlock),
        4 => send(SystemEvent::Pause),
        5 => send(SystemEvent::Resume),
        6 => send(SystemEvent::Terminate),
        9 => send(SystemEvent::LowPower),
        10 => send(SystemEvent::MirrorStarted),
        11 => send(SystemEvent::MirrorEnded),
        _ => {}
    }
    0
}

/// The name by which the device, and some Simulators, know [`event_handler`].
///
/// # Safety
///
/// As for [`event_handler`].
#[unsafe(export_name = "eventHandlerShim")]
unsafe extern "C" fn event_handler_shim(api: *mut PlaydateAPI, event: u32, key: u32) -> c_int {
    // SAFETY: The two functions ask the same of their caller.
    unsafe { event_handler(api, event, key) }
}

/// Answers the first event: 0 if the game has started, and otherwise 1.
// Inlined, its locals would sit on the stack under every later event's save.
#[inline(never)]
fn launch(api: &'static PlaydateAPI) -> c_int {
    // SAFETY: The OS's tables outlive the game and never change.
    log::start(unsafe { &*api.system });
    c_int::from(log::ok(start(api).context("cannot start the game")).is_none())
}

fn start(api: &'static PlaydateAPI) -> Result<()> {
    extern "C" fn update_no_sprite(_: *mut LCDSprite) {}
    extern "C" fn draw_no_sprite(_: *mut LCDSprite, _: PDRect, _: PDRect) {}

    // This also gives crankstart's allocator its heap, so it comes first.
    Playdate::new(api, update_no_sprite, draw_no_sprite).context("cannot set up crankstart")?;
    Display::get().set_refresh_rate(FRAME_RATE as f32).context("cannot set the frame rate")?;
    let machine = Machine::new(api);
    let add_item = function!(machine.system, addMenuItem);
    for item in &MENU_ITEMS {
        let (title, data) = (item.title().as_ptr(), ptr::from_ref(item).cast_mut());
        // SAFETY: The OS keeps both addresses, and both are of statics that it only hands back.
        if unsafe { add_item(title.cast(), Some(choose_menu_item), data.cast()) }.is_null() {
            log::error(anyhow!("cannot add {item:?} to the system menu"));
        }
    }
    // SAFETY: No other call is running, so nothing refers to the static. Any earlier machine is
    // not dropped, because the OS that owned its handles is gone.
    unsafe { (&raw mut MACHINE).write(Some(machine)) };
    System::get().set_update_callback(Some(update)).context("cannot set the update callback")
}

extern "C" fn update(_: *mut c_void) -> c_int {
    let mut rows = RowSet::EMPTY;
    with_game(|game, machine| {
        let input = machine.begin_frame();
        if let Some(frame) = log::ok(frame_buffer().context("cannot get the frame buffer")) {
            let changed = game.update(input, machine, frame);
            rows = machine.end_frame(changed);
        }
    });
    for run in rows.runs() {
        let marked = Graphics::get().mark_updated_rows(*run.start() as i32..=*run.end() as i32);
        log::ok(marked.context("cannot send rows to the screen"));
    }
    c_int::from(rows != RowSet::EMPTY)
}

/// The OS's frame buffer. Fetch it once in each update, and do not keep it.
fn frame_buffer() -> Result<&'static mut Frame> {
    let bytes = Graphics::get().get_frame()?;
    // SAFETY: A frame is plain words, for which any bytes are valid.
    match unsafe { bytes.align_to_mut::<Frame>() } {
        (_, [frame], _) => Ok(frame),
        _ => bail!("it is not aligned to a word"),
    }
}

extern "C" fn choose_menu_item(data: *mut c_void) {
    if let Some(&item) = MENU_ITEMS.iter().find(|&item| ptr::addr_eq(item, data)) {
        send(SystemEvent::Menu(item));
    }
}

fn send(event: SystemEvent) {
    with_game(|game, machine| {
        machine.screen_is_covered = true;
        game.handle(event, machine);
    });
}

/// Lends out the two statics; before the first event there is no machine, and it does nothing.
fn with_game(action: impl FnOnce(&mut Game, &mut Machine)) {
    let (game, machine) = (&raw mut GAME, &raw mut MACHINE);
    // SAFETY: Each call from the OS borrows them once, and calls never overlap.
    if let (game, Some(machine)) = unsafe { (&mut *game, &mut *machine) } {
        action(game, machine);
    }
}

/// The prebuilt `alloc` refers to this, and the Simulator may not supply it. A panic aborts, so
/// nothing ever unwinds.
#[cfg(target_os = "linux")]
#[unsafe(export_name = "_Unwind_Resume")]
extern "C" fn unwind_resume() -> ! {
    unreachable!("panics abort")
}
