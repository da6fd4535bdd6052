//! The controls of the wind chart. While it is open time stands still.

use rules::{Layer, Order};

use crate::play::controls::steering;
use crate::play::data::VoyageData;
use crate::play::forecast::plan::{self, Plan};
use crate::ui::Context;
use crate::{Buttons, Sound};

/// The most frames for which B is down in a tap.
const TAP_FRAMES: u8 = 9;

/// The chart, while it is open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct OpenChart {
    pub mode: ChartOpenMode,
    /// The map that the player has turned to, while they are looking round and not planning.
    pub browsing: Option<usize>,
    /// Whether left or right has been pressed here. Right may still be held from hurrying.
    arrows_are_ours: bool,
}

/// What keeps the chart open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChartOpenMode {
    /// B, until it comes up.
    Held,
    /// B, pressed this many frames ago. A mere tap pins the chart, and frees a hand for the crank.
    Tapped(u8),
    /// Nothing: it stays until B is pressed.
    Pinned,
}

impl OpenChart {
    /// Opens on the end of the plan, or on the balloon at its `setting` if there is none.
    pub fn open(mode: ChartOpenMode, setting: Layer, plan: &mut Plan, data: &VoyageData) -> Self {
        if plan.steps().is_empty() {
            plan.clear();
            plan.set(setting);
        }
        let mut chart = Self { mode, browsing: None, arrows_are_ours: false };
        // An old hand has no marker, which would give the winds away.
        chart.browsing = data.profile.options.old_hand.then(|| chart.map(plan, data));
        chart
    }

    /// The number of the map on show: unless the player is browsing, the marker's.
    pub fn map(&self, plan: &Plan, data: &VoyageData) -> usize {
        self.browsing.unwrap_or_else(|| plan::marker(plan, data).place.map_index(data.world))
    }

    /// Follows this frame's controls, and tells whether the chart stays open.
    pub fn update(&mut self, plan: &mut Plan, data: &VoyageData, context: &mut Context) -> bool {
        let controls = context.controls;
        self.mode = match (self.mode, controls.held.contains(Buttons::B)) {
            (ChartOpenMode::Pinned, _) if controls.pressed.contains(Buttons::B) => return false,
            (ChartOpenMode::Held, false) => return false,
            (ChartOpenMode::Tapped(frames @ ..TAP_FRAMES), true) => {
                ChartOpenMode::Tapped(frames + 1)
            }
            (ChartOpenMode::Tapped(_) | ChartOpenMode::Held, true) => ChartOpenMode::Held,
            _ => ChartOpenMode::Pinned,
        };
        self.arrows_are_ours |= controls.pressed.intersects(Buttons::LEFT | Buttons::RIGHT);
        if !data.profile.options.old_hand && context.confirmed() {
            self.browsing = self.browsing.is_none().then(|| self.map(plan, data));
        } else if let Some(map) = &mut self.browsing {
            turn_page(map, data, context);
        } else {
            let pressed = if self.arrows_are_ours { controls.horizontal() } else { 0 };
            steer_marker(plan, controls.notches + pressed, data, context);
        }
        true
    }
}

fn turn_page(map: &mut usize, data: &VoyageData, context: &mut Context) {
    let pages = steering::presses(&context.controls, Buttons::LEFT, Buttons::RIGHT)
        + context.controls.notches;
    if pages != 0 {
        *map = (*map as i32 + pages).rem_euclid(data.world.maps.len() as i32) as usize;
        context.play(Sound::MenuMove);
    }
}

/// Sets the marker's order by up and down, and winds it so many `steps`.
fn steer_marker(plan: &mut Plan, steps: i32, data: &VoyageData, context: &mut Context) {
    let rise = steering::presses(&context.controls, Buttons::DOWN, Buttons::UP);
    if rise != 0
        && let Some(order) = next_order(plan, rise, data)
    {
        plan.set(order);
        context.play(Sound::Click);
    }
    if steering::wind(steps, |onward| if onward { plan::extend(plan, data) } else { plan.back() }) {
        context.play(Sound::MenuMove);
    }
}

/// The order that is one up or down from the plan's. Above the three heights come the fittings' moves.
fn next_order(plan: &Plan, rise: i32, data: &VoyageData) -> Option<Order> {
    let orders = || {
        Layer::ALL
            .into_iter()
            .map(Order::from)
            .chain(plan::tricks(plan, data).map(|step| step.order()))
    };
    let place = orders().position(|order| order == plan.order()).unwrap_or(plan.setting() as usize);
    orders().nth(place.checked_add_signed(rise as isize)?)
}
