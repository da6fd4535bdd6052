//! Draws a review: a puzzle on its chart and a voyage over its land, with a graph of the losses.

use euclid::vec2;
use gfx::terrain::Lens;
use gfx::{Canvas, Ink, Point, Rect, art, point, rect};
use rules::{FullWorld, Layer};

use super::Winding;
use super::retrace::{Moment, Retrace};
use super::trace::Stop;
use crate::play::chart::sheet::{ChartSheet, Contents, Sheet};
use crate::play::marks::route::Line;
use crate::play::marks::{around, ghost};
use crate::play::panel::charting::{draw_crank, draw_prompts};
use crate::play::panel::parts::{LEFT, MIDDLE, RIGHT, alarm, draw_figure};
use crate::play::panel::{PANEL, Part};
use crate::play::readout::Marks;
use crate::ui::{self, Pen, Text, counted, rival_name, text};

/// The most steps that are drawn behind each balloon.
const TAIL_STEPS: usize = 24;
/// Where the losses are drawn, from the start of the flight to its end.
const GRAPH: Rect = rect(LEFT + 2, 22, RIGHT - LEFT - 4, 38);

/// What is on the screen, so that the next frame can draw the difference.
pub struct ReviewView {
    chart: ChartSheet,
    panel: Part<Winding>,
}

impl ReviewView {
    pub const fn new() -> Self {
        Self { chart: ChartSheet::new(), panel: Part::new(PANEL) }
    }

    pub fn draw(
        &mut self,
        retrace: &Retrace,
        winding: Winding,
        world: &FullWorld,
        canvas: &mut Canvas,
        afresh: bool,
    ) {
        if afresh {
            self.chart.forget();
            self.panel.forget();
        }
        let moment = retrace.moment(winding.position);
        let [own, ghosts] = moment.stays.map(|stay| stay.up_to(moment.steps));
        let Some(balloon) = own.last().map(|stop| stop.place) else { return };
        let map = balloon.map_index(world);
        let words = verdict(retrace, winding, world);
        let contents = Contents {
            help: words.as_deref(),
            world,
            voyage: None,
            aim: None,
            sheet: Sheet {
                map,
                layer: world.rules.is_puzzle().then(|| next_layer(moment, winding)),
                marks: Marks { bound: towns_left(own, world), ..Marks::NONE },
            },
            charted: None,
            is_still: winding.is_still,
            steps: &[],
            lever: Layer::Mid,
            revision: winding.position as u32,
            next: None,
            balloon,
            shift: vec2(0, 0),
            marker: None,
            ghost: ghosts.last().map(|stop| stop.place).filter(|it| it.map_index(world) == map),
        };
        self.chart.draw(canvas, &contents, |canvas| {
            Line::BOLD.draw(canvas, tail(own, map, world));
            for [_, to] in tail(ghosts, map, world) {
                canvas.disc(to - ghost::SIDESTEP, 4, Ink::Black);
                canvas.fill(around(to - ghost::SIDESTEP, 2), Ink::White);
            }
        });
        let face = Winding { running: winding.running.map(|_| 0), ..winding };
        self.panel.show(canvas, face, |canvas| draw_panel(canvas, retrace, winding, world));
    }
}

/// The layer of the coming step, of whichever flight is followed.
fn next_layer(moment: Moment, winding: Winding) -> Layer {
    let stops = moment.stays[usize::from(winding.follows_ghost)].up_to(moment.steps + 1);
    stops.last().map_or(Layer::Mid, |stop| stop.place.aloft.layer)
}

/// A bit for each town of a puzzle at which `stops` have yet to land. Only a landing stays on its tile.
fn towns_left(stops: &[Stop], world: &FullWorld) -> u8 {
    if !world.rules.is_puzzle() {
        return 0;
    }
    let spots =
        stops.array_windows().map(|[from, to]| (from.place.aloft.spot, to.place.aloft.spot));
    let landings =
        spots.filter(|(from, to)| from == to).filter_map(|(_, spot)| world.maps[0].town_at(spot));
    landings.fold((1 << world.town_count()) - 2, |left, town| left & !(1 << town))
}

/// The ends of each of the last few steps of `stops` that rode over map number `map`.
fn tail<'a>(
    stops: &'a [Stop],
    map: usize,
    world: &'a FullWorld,
) -> impl Iterator<Item = [Point; 2]> + Clone {
    let pairs = stops[stops.len().saturating_sub(TAIL_STEPS + 1)..].array_windows();
    pairs.filter_map(move |&[from, to]| {
        let [from, to] = [from.place, to.place];
        let (here, there) = (from.aloft.spot, to.aloft.spot);
        // A tow is no ride.
        let is_ride = from.leg == to.leg && (here.x() == there.x() || here.y() == there.y());
        (is_ride && to.map_index(world) == map)
            .then(|| [here, there].map(|it| Lens::WHOLE.centre_of(it)))
    })
}

/// What was lost at this position, if there is anything to say.
fn verdict(retrace: &Retrace, winding: Winding, world: &FullWorld) -> Option<Text> {
    let loss = retrace.losses.iter().find(|loss| loss.span().contains(&winding.position));
    let Some(loss) = loss else {
        return (winding.position == 0 && retrace.worst().is_none())
            .then(|| text!("Not a step lost."));
    };
    let is_worst = retrace.worst().is_some_and(|worst| worst.span() == loss.span());
    let (verb, size) = (if is_worst { "Lost most" } else { "Lost" }, loss.amount.unsigned_abs());
    if world.rules.is_puzzle() {
        let better = ui::layer_name(loss.better);
        return Some(text!("{verb} here: {}. Try {better}.", counted(size.into(), "step")));
    }
    let points = counted(size.into(), "point");
    Some(match loss.amount {
        1.. => text!("{verb} on this map: {points}"),
        0 => text!("Tied on this map"),
        _ => text!("Gained on this map: {points}"),
    })
}

fn draw_panel(canvas: &mut Canvas, retrace: &Retrace, winding: Winding, world: &FullWorld) {
    let (moment, is_puzzle) = (retrace.moment(winding.position), world.rules.is_puzzle());
    Pen::SMALL.centred(canvas, "Losses", MIDDLE, 16);
    draw_graph(canvas, retrace, winding.position);
    match is_puzzle {
        true => draw_figure(canvas, "Step", moment.steps as u32, 88, Ink::Black),
        false => draw_figure(canvas, "Map", moment.stay as u32 + 1, 88, Ink::Black),
    }
    let names = [if winding.is_friends { "Friend" } else { "You" }, rival_name(retrace.rival)];
    for (number, (name, stay)) in names.into_iter().zip(moment.stays).enumerate() {
        let (baseline, is_ghost) = (108 + 36 * number as i32, number == 1);
        let ink = alarm(canvas, baseline, is_puzzle && winding.follows_ghost == is_ghost);
        Pen::SMALL.inked(ink).left(canvas, name, LEFT, baseline);
        if is_ghost {
            canvas.stencil(&art::GHOST_SIGN, point(RIGHT - 12, baseline - 12), ink);
        }
        let doing = match stay.stops.get(moment.steps + 1) {
            _ if !is_puzzle => {
                stay.up_to(moment.steps).last().map(|it| text!("{} so far", it.points))
            }
            Some(next) if next.place.aloft.spot == stay.stops[moment.steps].place.aloft.spot => {
                Some(text!("lands"))
            }
            Some(next) => Some(text!("next {}", ui::layer_name(next.place.aloft.layer))),
            None => Some(text!("done in {}", stay.stops.len().saturating_sub(1))),
        };
        Pen::SMALL.right(canvas, doing.as_deref().unwrap_or("–"), RIGHT, baseline + 16);
    }
    draw_crank(canvas, winding.docked);
    let action = match (winding.is_friends, winding.running, winding.other_rival) {
        (true, Some(_), _) => text!("Ⓐ Stop"),
        (true, None, _) => text!("Ⓐ Play"),
        (false, _, None) => Text::new(),
        (false, _, rival) => text!("Ⓐ {}", rival_name(rival)),
    };
    draw_prompts(canvas, [if is_puzzle { "↑↓ Winds" } else { "↑↓ Map" }, &action, "Ⓑ Back"]);
}

/// A bar for each loss, over a line with a pointer at `position`.
fn draw_graph(canvas: &mut Canvas, retrace: &Retrace, position: usize) {
    let across = |at: usize| GRAPH.min.x + (at * GRAPH.width() as usize / retrace.length()) as i32;
    let worst = retrace.worst().map_or(1, |loss| i32::from(loss.amount));
    for loss in retrace.losses.iter().filter(|loss| loss.amount > 0) {
        let height = (GRAPH.height() * i32::from(loss.amount) / worst).max(2);
        let (left, right) = (across(loss.span().start), across(loss.span().end));
        canvas
            .fill(rect(left, GRAPH.max.y - height, (right - left - 1).max(4), height), Ink::Black);
    }
    canvas.fill(rect(GRAPH.min.x, GRAPH.max.y, GRAPH.width(), 1), Ink::Black);
    for row in 0..5 {
        canvas
            .fill(rect(across(position) - row, GRAPH.max.y + 2 + row, 2 + 2 * row, 1), Ink::Black);
    }
}
