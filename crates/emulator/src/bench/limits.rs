//! The limits that the game must keep to on the modelled device.

use std::time::Duration;

use anyhow::{Result, ensure};
use westerlies::Scene;

use crate::Call;

/// The time of 99 in 100 frames in flight, on the chart or in a puzzle.
pub const USUAL_PLAY_LIMIT: Duration = Duration::from_millis(16);
/// The wait for a built-in world.
pub const WAIT_LIMIT: Duration = Duration::from_secs(2);
/// The bytes of stack that the game may use, of about 10 KB that it shares with the OS.
pub const STACK_LIMIT: u64 = 6 * 1024;
/// The bytes of code, statics and heap, of the device's 16 MB.
pub const MEMORY_LIMIT: u64 = 6 * 1024 * 1024;
/// The most scenario files that must be listed without a pause.
pub const MOST_FILES_WITHOUT_PAUSE: usize = 250;

/// The scenes in which the player steers.
const PLAY: [Scene; 5] =
    [Scene::Flight, Scene::Fittings, Scene::Crossing, Scene::Chart, Scene::Puzzle];

/// Calls into the game, grouped by how long a player will wait for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FrameKind {
    /// A frame in flight, on the chart or in a puzzle.
    Play,
    /// A frame of generating a built-in scenario or a puzzle of the school.
    GeneratingBuiltIn,
    /// Any other frame, a system event, or the launch.
    Other,
    /// A frame of listing more than [`MOST_FILES_WITHOUT_PAUSE`] files.
    LongListing,
}

impl FrameKind {
    /// The kind of a call, as far as its scene tells it: `Play` or `Other`.
    pub fn of(call: &Call) -> Self {
        if call.is_frame && PLAY.contains(&call.scene) { Self::Play } else { Self::Other }
    }

    /// The longest that such a call may take, if there is a limit.
    pub fn limit(self) -> Option<Duration> {
        match self {
            Self::Play | Self::GeneratingBuiltIn => Some(Duration::from_millis(33)),
            Self::Other => Some(Duration::from_millis(100)),
            Self::LongListing => None,
        }
    }

    /// What the report calls it.
    pub fn title(self) -> &'static str {
        match self {
            Self::Play => "Frame in flight, on the chart or in a puzzle",
            Self::GeneratingBuiltIn => "Frame of generating a built-in",
            Self::Other => "Any other frame or event",
            Self::LongListing => "Frame of listing over 250 files",
        }
    }
}

/// Fails if one call took too long for its scene, or used the heap where it may not.
pub fn check_call(call: &Call) -> Result<()> {
    let (time, limit) = (call.cost.time(), FrameKind::of(call).limit());
    ensure!(limit.is_none_or(|limit| time <= limit), "{call:?} took {time:?}");
    ensure!(forbidden_heap_calls(call) == 0, "{call:?} used the heap");
    Ok(())
}

/// The heap calls that `call` made, if it began while generating or flying.
pub fn forbidden_heap_calls(call: &Call) -> u64 {
    let is_forbidden = call.scene == Scene::Generating || PLAY.contains(&call.scene);
    if is_forbidden { call.cost.heap_calls } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Cost;

    /// A frame of `scene` that takes a millisecond for each 56,000 instructions.
    fn frame(scene: Scene, instructions: u64) -> Call {
        Call { scene, is_frame: true, cost: Cost { instructions, ..Cost::default() } }
    }

    #[test]
    fn a_frame_of_play_has_33_ms_and_any_other_call_100() {
        let holds = |call: Call| check_call(&call).is_ok();
        assert!(holds(frame(Scene::Flight, 33 * 56_000)));
        assert!(!holds(frame(Scene::Flight, 33 * 56_000 + 1)));
        assert!(holds(Call { is_frame: false, ..frame(Scene::Flight, 100 * 56_000) }));
        assert!(holds(frame(Scene::Title, 100 * 56_000)));
        assert!(!holds(frame(Scene::Title, 100 * 56_000 + 1)));
    }

    #[test]
    fn the_heap_is_forbidden_only_while_generating_and_flying() {
        let holds = |scene| {
            let cost = Cost { heap_calls: 1, ..Cost::default() };
            check_call(&Call { cost, ..frame(scene, 0) }).is_ok()
        };
        assert_eq!(
            [Scene::Generating, Scene::Flight, Scene::Title].map(holds),
            [false, false, true]
        );
    }
}
