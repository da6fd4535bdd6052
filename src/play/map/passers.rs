//! What passes in the close view: a cloud below the balloon at High, and birds at Low.

use euclid::vec2;
use gfx::terrain::{Lens, Scale};
use gfx::{Canvas, MAP_AREA, Point, art, point};
use rules::Layer;

use super::pose::Pose;

/// How far out of view each begins and ends.
const OFFSTAGE: i32 = 40;
/// One may set out once in so many frames.
const INTERVAL: u32 = 48;

/// Where on the map each is, and the cloud's shape.
pub struct Passers {
    cloud: Option<(Point, usize)>,
    birds: Option<Point>,
}

impl Passers {
    pub const NONE: Self = Self { cloud: None, birds: None };

    /// Moves them west for a frame. Those of a layer that the balloon has left make haste.
    pub fn drift(&mut self, pose: Pose, lens: Lens, clock: u32) {
        let stage = MAP_AREA.inflate(OFFSTAGE + 1, OFFSTAGE);
        let moved = |at: Point, layer: Layer| {
            let at = at - vec2(if pose.layer() == Some(layer) { 1 } else { 5 }, 0);
            stage.contains(lens.show(at)).then_some(at)
        };
        self.cloud = self.cloud.and_then(|(at, shape)| Some((moved(at, Layer::High)?, shape)));
        self.birds = self.birds.and_then(|at| moved(at, Layer::Low));
        if pose.scale == Scale::Close && clock.is_multiple_of(INTERVAL) {
            let turn = (clock / INTERVAL) as usize;
            let row = [176, 64, 204, 96, 160][turn % 5];
            let entry = point(MAP_AREA.max.x + OFFSTAGE, row) - lens.corner.to_vector();
            match pose.layer() {
                Some(Layer::High) => {
                    self.cloud = self.cloud.or(Some((entry, turn % art::CLOUD.len())))
                }
                Some(Layer::Low) => self.birds = self.birds.or(Some(entry)),
                _ => {}
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, lens: Lens, clock: u32) {
        if let Some((at, shape)) = self.cloud {
            canvas.image_centred(&art::CLOUD[shape], lens.show(at));
        }
        let flock = [vec2(-14, 0), vec2(0, -9), vec2(4, 8)].into_iter().enumerate();
        for (at, (bird, offset)) in self.birds.into_iter().flat_map(core::iter::repeat).zip(flock) {
            let wings = [0, 1, 2, 1][(clock as usize / 4 + bird) % 4];
            canvas.image_centred(&art::BIRD[wings], lens.show(at) + offset);
        }
    }
}
