//! Which slots of the OS's tables the model fills.
//!
//! The slot numbers are written out here rather than taken from crankstart, so that the model
//! checks crankstart's bindings instead of sharing them.

use anyhow::Result;

use super::Os;
use super::guest::{Address, Guest};
#[cfg(feature = "arm")]
use super::registers::{Argument, Registers, Reply};
use super::tables::{Enum, Table};

/// How a call from a game in this process finds the OS and the guest, which it does not pass.
pub trait NativeServer {
    /// Runs `serve`, and returns what the game is to be told.
    fn answer<T: Default>(serve: impl FnOnce(&mut Os, &mut dyn Guest) -> Result<T>) -> T;
}

/// Declares the modelled functions once, and generates the code by which each guest calls them.
macro_rules! functions {
    ($(
        $table:ident[$slot:literal] $name:ident($($argument:ident: $kind:ty),*) -> $result:ty;
    )*) => {
        /// Answers a call whose arguments are in `registers`, and leaves its result there.
        #[cfg(feature = "arm")]
        pub fn serve(
            os: &mut Os,
            guest: &mut dyn Guest,
            table: Table,
            slot: usize,
            registers: &mut Registers,
        ) -> Result<()> {
            match (table, slot) {
                $((Table::$table, $slot) => {
                    $(let $argument = <$kind>::take(registers);)*
                    os.$name(guest, $($argument),*)?.give(registers);
                })*
                _ => anyhow::bail!("slot {slot} of the {table:?} table is not modelled"),
            }
            Ok(())
        }

        /// The name of the function in a slot, if the slot is modelled.
        pub fn name(table: Table, slot: usize) -> Option<&'static str> {
            match (table, slot) {
                $((Table::$table, $slot) => Some(stringify!($name)),)*
                _ => None,
            }
        }

        /// A function in this process that answers the calls to a slot, if the slot is modelled.
        pub fn native_gate<S: NativeServer>(table: Table, slot: usize) -> Option<Address> {
            match (table, slot) {
                $((Table::$table, $slot) => {
                    extern "C" fn gate<S: NativeServer>($($argument: $kind),*) -> $result {
                        S::answer(|os, guest| os.$name(guest, $($argument),*))
                    }
                    Some(gate::<S> as *const () as Address)
                })*
                _ => None,
            }
        }
    };
}

functions! {
    System[0] realloc(block: Address, size: usize) -> Address;
    System[2] log_to_console(format: Address, text: Address) -> ();
    System[6] get_seconds_since_epoch(milliseconds: Address) -> i32;
    System[8] set_update_callback(function: Address, data: Address) -> ();
    System[9] get_button_state(held: Address, pushed: Address, released: Address) -> ();
    System[12] get_crank_change() -> f32;
    System[14] is_crank_docked() -> i32;
    System[17] set_auto_lock_disabled(disabled: i32) -> ();
    System[18] set_menu_image(bitmap: Address, offset: i32) -> ();
    System[19] add_menu_item(title: Address, function: Address, data: Address) -> Address;
    System[30] get_reduce_flashing() -> i32;
    System[31] get_elapsed_time() -> f32;
    System[32] reset_elapsed_time() -> ();
    System[35] get_timezone_offset() -> i32;
    File[1] list_files(path: Address, function: Address, data: Address, hidden: i32) -> i32;
    File[2] stat(path: Address, stat: Address) -> i32;
    File[3] mkdir(path: Address) -> i32;
    File[5] rename(from: Address, to: Address) -> i32;
    File[6] open(path: Address, mode: Enum) -> Address;
    File[7] close(file: Address) -> i32;
    File[8] read(file: Address, buffer: Address, length: i32) -> i32;
    File[9] write(file: Address, buffer: Address, length: i32) -> i32;
    File[10] flush(file: Address) -> i32;
    File[12] seek(file: Address, position: i32, whence: i32) -> i32;
    Graphics[23] new_bitmap(width: i32, height: i32, colour: usize) -> Address;
    Graphics[28] get_bitmap_data(
        bitmap: Address, width: Address, height: Address, stride: Address, mask: Address,
        pixels: Address
    ) -> ();
    Graphics[41] get_frame() -> Address;
    Graphics[45] mark_updated_rows(first: i32, last: i32) -> ();
    Display[2] set_refresh_rate(rate: f32) -> ();
    FilePlayer[0] new_stream() -> Address;
    FilePlayer[1] free_stream(player: Address) -> ();
    FilePlayer[2] load_stream(player: Address, path: Address) -> i32;
    FilePlayer[4] play_stream(player: Address, repeats: i32) -> i32;
    FilePlayer[6] pause_stream(player: Address) -> ();
    FilePlayer[7] stop_stream(player: Address) -> ();
    FilePlayer[8] set_stream_volume(player: Address, left: f32, right: f32) -> ();
    FilePlayer[19] set_stop_on_underrun(player: Address, stops: i32) -> ();
    Sample[2] load_sample(path: Address) -> Address;
    SamplePlayer[0] new_player() -> Address;
    SamplePlayer[2] set_sample(player: Address, sample: Address) -> ();
    SamplePlayer[3] play(player: Address, repeats: i32, rate: f32) -> i32;
    SamplePlayer[5] stop(player: Address) -> ();
}
