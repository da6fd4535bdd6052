//! What `westerlies check` says of a scenario.

use gfx::Font;
use toolkit::LongWait;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use worldgen::Review;

use super::world::{ParsedScenario, Problem, Severity};

/// The faults and doubts that show in many worlds of `text`, which may take some seconds.
#[wasm_bindgen]
pub fn review(text: &str) -> Result<Vec<Ts<Problem>>, JsError> {
    Ok(problems(text).iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
}

fn problems(text: &str) -> Vec<Problem> {
    let ParsedScenario { scenario, too_large } = match ParsedScenario::of(text) {
        Ok(parsed) => parsed,
        Err(problem) => return vec![problem],
    };
    let review = if too_large.is_some() { Review::of_text } else { Review::of_worlds };
    let review = review(&scenario, Font::has_glyph);
    if let Some((seed, error)) = review.failure() {
        return vec![Problem::in_seed(error, seed)];
    }
    let warning =
        |line, column, message| Problem { line, column, message, severity: Severity::Warning };
    let doubts = review.warnings().iter().map(|it| warning(it.line(), it.column(), it.to_string()));
    let wait = too_large.is_none().then(|| LongWait::find(&scenario, text.as_bytes())).flatten();
    wait.map(|wait| warning(1, 1, wait.to_string())).into_iter().chain(doubts).collect()
}
