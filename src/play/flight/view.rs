//! Draws the flight: the map, the chart or a scene, and the panel beside it.

use euclid::vec2;
use gfx::{Canvas, MAP_AREA, rect};
use rules::{Balloon, Fitting, FullWorld, Layer, Offer};

use crate::play::banner::hints::Hint;
use crate::play::chart::controls::{ChartOpenMode, OpenChart};
use crate::play::chart::sheet::{ChartSheet, Contents, Sheet};
use crate::play::controls::burner::Burning;
use crate::play::controls::lever::Lever;
use crate::play::controls::steering;
use crate::play::data::VoyageData;
use crate::play::forecast::aim::Aim;
use crate::play::forecast::peril::Peril;
use crate::play::forecast::plan;
use crate::play::forecast::sight::STEPS_IN_SIGHT;
use crate::play::map::MapView;
use crate::play::pacing::animation::Animation;
use crate::play::pacing::state::FlightState;
use crate::play::panel::parts::{BOTTOM, MIDDLE_STOREY, TOP};
use crate::play::panel::sky::{self, BANDS, Lane, Note};
use crate::play::panel::small_map::Overview;
use crate::play::panel::{PANEL, Part, charting, flying, offer, race, round, small_map};
use crate::play::readout::Marks;
use crate::play::scenes::arrival::Arrival;
use crate::play::scenes::panorama;
use crate::play::talk::Leaf;
use crate::ui::Rig;

/// The pixels that a scene gains on the map in each frame, as it comes in from the east.
const WIPE_SPEED: i32 = 64;

/// What is on the screen, so that the next frame need not draw what has not changed.
pub struct FlightView {
    subject: Option<Subject>,
    map: MapView,
    /// The frame of the scene, and any page that was up in it.
    scene: Option<(i32, Option<Leaf>)>,
    chart: ChartSheet,
    /// The small map, and the player's lead in any race.
    small_map: Part<(Overview, Option<i32>)>,
    /// The voyage's steps when the panel was last drawn, unless that has been forgotten.
    steps: Option<u32>,
    lane: Lane,
    bands: Part<(Balloon, Layer)>,
    fitting: Part<Fitting>,
    offer: Part<(Offer, bool)>,
    figures: Part<flying::Figures>,
    /// The chart's whole panel follows the plan's revision, the page, the pin and the crank's dock.
    charting: Part<(u32, Option<usize>, bool, bool)>,
}

/// What fills the map's part of the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    Map { has_offer: bool, has_trick: bool },
    Chart,
    Scene,
}

impl FlightView {
    pub const fn new() -> Self {
        Self {
            subject: None,
            map: MapView::new(),
            scene: None,
            chart: ChartSheet::new(),
            small_map: Part::new(TOP),
            steps: None,
            lane: Lane::new(),
            bands: Part::new(BANDS),
            fitting: Part::new(MIDDLE_STOREY),
            offer: Part::new(MIDDLE_STOREY),
            figures: Part::new(BOTTOM),
            charting: Part::new(PANEL),
        }
    }

    /// Draws what has changed, or everything if `afresh`.
    pub fn draw(
        &mut self,
        state: &FlightState,
        data: &VoyageData,
        canvas: &mut Canvas,
        afresh: bool,
    ) {
        let trick = state.order().trick.filter(|_| state.animation.is_level_with_the_rules());
        let subject = match state.animation {
            _ if state.chart.is_some() => Subject::Chart,
            animation if animation.is_a_scene() && state.tick < animation.frames() => {
                Subject::Scene
            }
            _ => Subject::Map {
                has_offer: state.offer(data.world, data.voyage).is_some(),
                has_trick: trick.is_some(),
            },
        };
        let before = self.subject.replace(subject).filter(|_| !afresh);
        if before != Some(subject) {
            self.forget_panel();
            self.chart.forget();
            self.scene = None;
        }
        if !matches!(before, Some(Subject::Map { .. })) {
            self.map.forget();
        }
        match (subject, state.chart) {
            (_, Some(chart)) => return self.draw_chart(chart, state, data, canvas),
            (Subject::Scene, _) => {
                let scene = Some((state.tick, state.talk.leaf()));
                if core::mem::replace(&mut self.scene, scene) != scene || !state.is_talking() {
                    draw_scene(state, data, canvas, afresh);
                }
            }
            _ => self.map.draw(state, data, canvas),
        }
        self.draw_panel(state, trick.map(|it| it.fitting), data, canvas);
    }

    const fn forget_panel(&mut self) {
        self.small_map.forget();
        self.steps = None;
        self.lane.forget();
        self.bands.forget();
        self.fitting.forget();
        self.offer.forget();
        self.figures.forget();
        self.charting.forget();
    }

    /// A `fitting` that will make the next step takes the place of the sky.
    // This and the chart are kept off the stack while the map is drawn.
    #[inline(never)]
    fn draw_panel(
        &mut self,
        state: &FlightState,
        fitting: Option<Fitting>,
        data: &VoyageData,
        canvas: &mut Canvas,
    ) {
        let (world, readout, docked) = (data.world, state.readout, state.docked);
        let (place, marks) = (readout.place, readout.marks);
        // A step's frame is the fullest, so the small map and the sky follow in the next, as a ghost does.
        let steps = data.voyage.steps;
        let has_time = self.steps.replace(steps).is_none_or(|before| before == steps);
        if has_time {
            let covered =
                world.front(place.leg).map_or(0, |front| front.columns(readout.steps_here));
            let ghost =
                state.race.sighting(place.map_index(world), data).map(|it| it.to.aloft.spot);
            let lead = state.race.points().map(|points| readout.score as i32 - points as i32);
            let overview = Overview { place, marks, covered, ghost };
            self.small_map.show(canvas, (overview, lead), |canvas| {
                small_map::draw(canvas, overview, world);
                lead.inspect(|&lead| race::draw_lead(canvas, lead, place));
            });
        }
        if let Some(offer) = state.offer(world, data.voyage) {
            self.offer.show(canvas, (offer, docked), |canvas| {
                let rate = offer.carried.to.town().map_or(1, |town| world.postage_rate(town.map));
                offer::draw(
                    canvas,
                    offer,
                    [None, Some(offer.carried.parcel.kind)]
                        .map(|it| rate * readout.hooks.postage(it)),
                    docked,
                    world,
                );
            });
        } else if let Some(fitting) = fitting {
            self.fitting.show(canvas, fitting, |canvas| round::draw_fitting(canvas, fitting));
        } else {
            let here = readout.balloon(state.animation.is_at_a_town());
            let setting = state.lever.setting;
            if has_time {
                self.bands.show(canvas, (here, setting), |canvas| {
                    sky::draw_bands(canvas, place, setting, world, |layer| {
                        note(here, layer, readout.stakes.is_some(), world)
                    });
                });
            }
            self.lane.show(canvas, state.lever, state.burner.burning);
        }
        let on_target = state.lookout.aim.as_ref().is_some_and(Aim::hits);
        let has_move = state.lookout.has_move;
        let figures = flying::Figures { readout, docked, on_target, has_move };
        self.figures.show(canvas, figures, |canvas| flying::draw(canvas, &figures, world));
    }

    #[inline(never)]
    fn draw_chart(
        &mut self,
        chart: OpenChart,
        state: &FlightState,
        data: &VoyageData,
        canvas: &mut Canvas,
    ) {
        self.chart.draw(canvas, &chart_contents(chart, state, data), |_| {});
        let (plan, pinned) = (&state.plan, chart.mode == ChartOpenMode::Pinned);
        let face = (plan.revision(), chart.browsing, pinned, state.docked);
        self.charting.show(canvas, face, |canvas| match chart.browsing {
            Some(map) => {
                charting::draw_maps(canvas, map, pinned, !data.profile.options.old_hand, data.world)
            }
            None => {
                charting::draw_plan(canvas, plan, pinned, state.docked, data);
                match plan.order().trick {
                    Some(trick) => round::draw_fitting(canvas, trick.fitting),
                    None => Lane::new().show(canvas, Lever::at(plan.setting()), Burning::Idle),
                }
            }
        });
    }
}

/// What would soon come of holding `layer` from `here`.
fn note(here: Balloon, layer: Layer, has_front: bool, world: &FullWorld) -> Note<'static> {
    if has_front && here.holding(world, layer).take(STEPS_IN_SIGHT).any(|step| step.is_caught) {
        return Note::Caught;
    }
    Peril::ahead(here, layer, world).map_or(Note::Nothing, |(peril, _)| Note::Peril(peril))
}

/// A scene wipes in over what the screen still holds, unless it is drawn `afresh`.
fn draw_scene(state: &FlightState, data: &VoyageData, canvas: &mut Canvas, afresh: bool) {
    let hidden = if afresh { 0 } else { (MAP_AREA.width() - WIPE_SPEED * (state.tick + 1)).max(0) };
    canvas.within(rect(hidden, 0, MAP_AREA.width() - hidden, MAP_AREA.height()), |canvas| {
        let (world, voyage) = (data.world, &*data.voyage);
        match (state.animation, voyage.balloon.place.town(world)) {
            (Animation::Arriving(visit), Some(town)) => {
                let offer = voyage.offer(world).map(|offer| offer.carried.parcel.kind);
                let rig = Rig::of(data.profile, voyage.balloon.hooks);
                Arrival { town, visit, offer, rig }.draw(canvas, &state.talk, state.tick, world);
            }
            _ => panorama::draw(canvas, state.readout.place, state.tick, data),
        }
    });
}

/// What the `chart` shows in the course of a voyage.
fn chart_contents<'a>(
    chart: OpenChart,
    state: &'a FlightState,
    data: &'a VoyageData,
) -> Contents<'a> {
    let (plan, map) = (&state.plan, chart.map(&state.plan, data));
    let layer = chart.browsing.is_none().then(|| plan.setting());
    let learning = layer.is_some() && !Hint::Planning.is_learned(data.profile);
    Contents {
        world: data.world,
        voyage: Some(data.voyage),
        aim: state.lookout.aim.as_ref(),
        sheet: Sheet { map, layer, marks: Marks::of(data.world, data.voyage, map) },
        help: learning.then_some(steering::help(true, state.docked)),
        charted: layer.and_then(|layer| data.voyage.chart.tiles(map, layer)),
        is_still: state.reduce_flashing,
        steps: plan.steps(),
        lever: state.lever.setting,
        revision: plan.revision(),
        next: layer.and_then(|_| plan::next_step(plan, data, plan.order()).ok()),
        balloon: state.readout.place,
        shift: vec2(0, 0),
        marker: plan.steps().last().map(|step| step.to.place),
        ghost: state.race.sighting(map, data).map(|it| it.to),
    }
}
