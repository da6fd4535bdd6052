//! The game's [`Platform`] in a browser.

use gfx::Frame;
use toolkit::console::Host;
use wasm_bindgen::prelude::*;
use westerlies::headless::MemoryStorage;
use westerlies::{Ambience, Clock, Mood, Platform, Sound, Storage};

use crate::data::playdate_seconds;

#[wasm_bindgen(typescript_custom_section)]
const DEVICES: &str = "
/** What the page does for the game. A sound is named by its file's stem. */
export interface Devices {
  play(sound: string): void;
  stop(sound: string): void;
  setWind(sound: string | undefined): void;
  /** From 0, at which the loop is paused, to 100. */
  setMusic(sound: string, volume: number): void;
  setMuted(muted: boolean): void;
  keepAwake(awake: boolean): void;
  prefersReducedMotion(): boolean;
  /** The address at which links point, if there is one that will last. */
  site(): string | undefined;
  /** Puts a result on the clipboard, and tells whether it is there. */
  copy(result: string): boolean;
  unixSeconds(): number;
  secondsAheadOfUtc(): number;
  /** On a clock that never steps back. */
  milliseconds(): number;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Devices")]
    pub type Devices;

    #[wasm_bindgen(method)]
    fn play(this: &Devices, sound: &str);
    #[wasm_bindgen(method)]
    fn stop(this: &Devices, sound: &str);
    #[wasm_bindgen(method, js_name = setWind)]
    fn set_wind(this: &Devices, sound: Option<&str>);
    #[wasm_bindgen(method, js_name = setMusic)]
    fn set_music(this: &Devices, sound: &str, volume: u8);
    #[wasm_bindgen(method, js_name = setMuted)]
    fn set_muted(this: &Devices, muted: bool);
    #[wasm_bindgen(method, js_name = keepAwake)]
    fn keep_awake(this: &Devices, awake: bool);
    #[wasm_bindgen(method, js_name = prefersReducedMotion)]
    fn prefers_reduced_motion(this: &Devices) -> bool;
    #[wasm_bindgen(method)]
    fn site(this: &Devices) -> Option<String>;
    #[wasm_bindgen(method)]
    fn copy(this: &Devices, result: &str) -> bool;
    #[wasm_bindgen(method, js_name = unixSeconds)]
    fn unix_seconds(this: &Devices) -> f64;
    #[wasm_bindgen(method, js_name = secondsAheadOfUtc)]
    fn seconds_ahead_of_utc(this: &Devices) -> i32;
    #[wasm_bindgen(method)]
    fn milliseconds(this: &Devices) -> f64;
}

/// The page's devices, and a data folder in memory, which the page copies to the browser's storage.
pub struct Machine {
    pub storage: MemoryStorage,
    devices: Devices,
    site: Option<String>,
    frame_start: f64,
    pause_picture: Option<Frame>,
}

impl Machine {
    pub fn new(devices: Devices, storage: MemoryStorage) -> Self {
        Self { storage, site: devices.site(), devices, frame_start: 0.0, pause_picture: None }
    }

    pub fn start_frame(&mut self) {
        self.frame_start = self.devices.milliseconds();
    }
}

impl Platform for Machine {
    fn storage(&mut self) -> &mut dyn Storage {
        &mut self.storage
    }

    fn shared_folder(&self) -> Option<&'static str> {
        None
    }

    fn site(&self) -> Option<&str> {
        self.site.as_deref()
    }

    fn can_copy(&self) -> bool {
        true
    }

    fn copy(&mut self, text: &str) -> bool {
        self.devices.copy(text)
    }

    fn clock(&mut self) -> Clock {
        let seconds = playdate_seconds(self.devices.unix_seconds());
        Clock { seconds, utc_offset: self.devices.seconds_ahead_of_utc() }
    }

    fn frame_microseconds(&mut self) -> u32 {
        ((self.devices.milliseconds() - self.frame_start) * 1000.0) as u32
    }

    fn reduce_flashing(&mut self) -> bool {
        self.devices.prefers_reduced_motion()
    }

    fn keep_awake(&mut self, awake: bool) {
        self.devices.keep_awake(awake);
    }

    fn play(&mut self, sound: Sound) {
        self.devices.play(sound.file_stem());
    }

    fn stop(&mut self, sound: Sound) {
        self.devices.stop(sound.file_stem());
    }

    fn set_ambience(&mut self, ambience: Option<Ambience>) {
        self.devices.set_wind(ambience.map(Ambience::file_stem));
    }

    fn set_music(&mut self, mood: Mood, volume: u8) {
        self.devices.set_music(mood.file_stem(), volume);
    }

    fn set_pause_picture(&mut self, picture: Option<&Frame>) {
        self.pause_picture = picture.cloned();
    }
}

impl Host for Machine {
    fn pause_picture(&self) -> Option<&Frame> {
        self.pause_picture.as_ref()
    }

    fn set_muted(&mut self, muted: bool) {
        self.devices.set_muted(muted);
    }

    fn can_quit(&self) -> bool {
        false
    }
}
