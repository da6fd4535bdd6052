//! The controls, the clock, the settings, the system menu and the log.

use anyhow::{Result, ensure};
use westerlies::{Clock, Input};

use super::Os;
use super::guest::{Address, Guest};

const MOST_MENU_ITEMS: usize = 3;
/// No guest has memory below this address.
const FIRST_PAGE: Address = 0x1000;

/// The state of the hardware in one frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Controls {
    /// The mask of buttons that are down.
    pub held: u8,
    /// The mask of buttons that went down and up again since the last frame.
    pub tapped: u8,
    /// Degrees that the crank turned.
    pub crank: f32,
    /// Whether the crank is folded away.
    pub docked: bool,
}

/// What the OS reports besides the controls.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    /// The time, which stands still unless it is set.
    pub clock: Clock,
    /// The system's Reduce Flashing setting.
    pub reduce_flashing: bool,
    /// How long the stopwatch says that any frame has taken.
    pub frame_seconds: f32,
    /// Functions whose slots are null, by their names in `os/api.rs`. It is read only at launch.
    pub missing_functions: &'static [&'static str],
}

/// A function of the game's, and the pointer to hand back to it.
#[derive(Clone, Copy)]
pub struct Callback {
    pub function: Address,
    pub data: Address,
}

pub struct MenuItem {
    pub title: Vec<u8>,
    pub callback: Callback,
    /// The OS keeps the game's pointer, not a copy.
    title_at: Address,
}

#[derive(Default)]
pub struct System {
    pub update: Option<Callback>,
    pub menu: Vec<MenuItem>,
    pub is_kept_awake: bool,
    pub log: Vec<String>,
    controls: Controls,
    held_before: u8,
}

impl From<Input> for Controls {
    fn from(input: Input) -> Self {
        Self {
            held: input.held.bits(),
            tapped: input.tapped.bits(),
            crank: input.crank as f32,
            docked: input.docked,
        }
    }
}

impl System {
    pub fn begin_frame(&mut self, controls: Controls) {
        self.held_before = self.controls.held;
        self.controls = controls;
    }

    /// Reads the menu's titles again, as the OS does when it draws them.
    pub fn check_menu_titles(&self, guest: &dyn Guest) -> Result<()> {
        for item in &self.menu {
            let is_alive = guest.read_string(item.title_at).is_ok_and(|title| title == item.title);
            ensure!(
                is_alive,
                "the menu title \"{}\" did not outlive the call",
                item.title.escape_ascii()
            );
        }
        Ok(())
    }
}

impl Os {
    /// The real function is a `printf`, so a player's text as its format could crash the device.
    pub(super) fn log_to_console(
        &mut self,
        guest: &mut dyn Guest,
        format: Address,
        text: Address,
    ) -> Result<()> {
        let format = guest.read_string(format)?;
        ensure!(format == b"%s", "the log's format is \"{}\", not \"%s\"", format.escape_ascii());
        self.system.log.push(String::from_utf8(guest.read_string(text)?)?);
        Ok(())
    }

    pub(super) fn set_update_callback(
        &mut self,
        _: &mut dyn Guest,
        function: Address,
        data: Address,
    ) -> Result<()> {
        self.system.update = (function != 0).then_some(Callback { function, data });
        Ok(())
    }

    pub(super) fn get_button_state(
        &mut self,
        guest: &mut dyn Guest,
        held: Address,
        pushed: Address,
        released: Address,
    ) -> Result<()> {
        let (Controls { held: now, tapped, .. }, before) =
            (self.system.controls, self.system.held_before);
        let masks =
            [(held, now), (pushed, now & !before | tapped), (released, before & !now | tapped)];
        masks.into_iter().try_for_each(|(at, mask)| guest.put(at, mask.into(), guest.enum_size()))
    }

    /// The change is since the last call, so a second call in a frame finds none.
    pub(super) fn get_crank_change(&mut self, _: &mut dyn Guest) -> Result<f32> {
        Ok(std::mem::take(&mut self.system.controls.crank))
    }

    pub(super) fn is_crank_docked(&mut self, _: &mut dyn Guest) -> Result<i32> {
        Ok(self.system.controls.docked.into())
    }

    pub(super) fn get_seconds_since_epoch(
        &mut self,
        guest: &mut dyn Guest,
        milliseconds: Address,
    ) -> Result<i32> {
        guest.put(milliseconds, 0, 4)?;
        Ok(self.settings.clock.seconds.cast_signed())
    }

    pub(super) fn get_timezone_offset(&mut self, _: &mut dyn Guest) -> Result<i32> {
        Ok(self.settings.clock.utc_offset)
    }

    pub(super) fn get_elapsed_time(&mut self, _: &mut dyn Guest) -> Result<f32> {
        Ok(self.settings.frame_seconds)
    }

    /// No time passes in the model, so there is nothing to reset.
    pub(super) fn reset_elapsed_time(&mut self, _: &mut dyn Guest) -> Result<()> {
        Ok(())
    }

    pub(super) fn get_reduce_flashing(&mut self, _: &mut dyn Guest) -> Result<i32> {
        Ok(self.settings.reduce_flashing.into())
    }

    pub(super) fn set_auto_lock_disabled(
        &mut self,
        _: &mut dyn Guest,
        disabled: i32,
    ) -> Result<()> {
        self.system.is_kept_awake = disabled != 0;
        Ok(())
    }

    pub(super) fn add_menu_item(
        &mut self,
        guest: &mut dyn Guest,
        title: Address,
        function: Address,
        data: Address,
    ) -> Result<Address> {
        ensure!(self.system.menu.len() < MOST_MENU_ITEMS, "the system menu holds only three items");
        ensure!(function != 0, "a menu item has no callback");
        ensure!(data >= FIRST_PAGE, "a menu item's userdata, {data:#x}, is not a pointer");
        guest.read_bytes(data, 1)?;
        self.system.menu.push(MenuItem {
            title: guest.read_string(title)?,
            title_at: title,
            callback: Callback { function, data },
        });
        Ok(self.new_handle())
    }
}
