//! The card that names a fitting's move while the player picks one.

use rules::{Direction, FullWorld, Step};

use super::Card;
use crate::ui::{self, Text, text};

impl Card {
    /// For `step`, which is the one with this `number` of so many.
    pub fn of_trick(step: &Step, number: usize, count: usize, world: &FullWorld) -> Self {
        let hook = step.trick.and_then(|trick| step.from.hooks.holding(trick.fitting));
        let name = hook.map_or("", |hook| hook.fitting.name());
        let heading = match hook.and_then(|hook| hook.uses_left()) {
            Some(uses) => text!("{name}, {uses} left"),
            None => text!("{name}"),
        };
        let line = match count {
            1 => result(step, world),
            _ => text!("←{}/{count}→  {}", number + 1, result(step, world)),
        };
        Self { heading, prompts: "Ⓑ Cancel  Ⓐ Use", lines: [line].into_iter().collect() }
    }
}

fn result(step: &Step, world: &FullWorld) -> Text {
    let town = step.call(world).and_then(|town| world.town(town)).map_or("", |town| &town.name);
    let way = |wind: Direction| ["north", "east", "south", "west"][wind as usize];
    match (step.wind, step.tiles()) {
        _ if step.is_caught => text!("The front would catch you!"),
        _ if step.served.is_some() => text!("Swap mail with {town}."),
        (None, _) => text!("Land at {town}."),
        (Some(wind), 1) => text!("Go {}, at {}.", way(wind), ui::layer_name(step.setting)),
        (Some(wind), tiles) => text!("Go {tiles} tiles {}.", way(wind)),
    }
}
