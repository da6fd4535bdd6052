//! The controls that wind a course: the plan's marker, or the balloon in a puzzle.

use rules::Layer;

use crate::ui::{Context, Controls};
use crate::{Buttons, Sound};

/// The new setting, if up or down changes it from `setting`.
pub fn new_height(setting: Layer, context: &mut Context) -> Option<Layer> {
    let wanted = match presses(&context.controls, Buttons::DOWN, Buttons::UP) {
        1 => setting.up(),
        -1 => setting.down(),
        _ => setting,
    };
    (wanted != setting).then(|| {
        context.play(Sound::Click);
        wanted
    })
}

/// Winds a step for each of `steps`, which are negative for back, until `wind` cannot. That is told
/// whether to go forwards. Returns whether it went anywhere.
pub fn wind(steps: i32, mut wind: impl FnMut(bool) -> bool) -> bool {
    (0..steps.abs()).take_while(|_| wind(steps > 0)).count() > 0
}

/// 1 for a fresh press of `more`, and −1 for one of `less`.
pub fn presses(controls: &Controls, less: Buttons, more: Buttons) -> i32 {
    i32::from(controls.pressed.contains(more)) - i32::from(controls.pressed.contains(less))
}

/// A line of help for a player who has yet to wind a course.
pub const fn help(is_marker: bool, docked: bool) -> &'static str {
    match (is_marker, docked) {
        (true, false) => "Crank the marker along. ↑↓ Its height",
        (true, true) => "←→ Move the marker   ↑↓ Its height",
        (false, false) => "Crank to fly, or undo.  ↑↓ Height",
        (false, true) => "→ Fly   ← Undo   ↑↓ Height",
    }
}
