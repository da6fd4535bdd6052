//! Gives a map the outposts that its recipe writes.

use rules::{MAX_OUTPOSTS, Map, Outpost, TileSet};

use super::targets::TargetSearch;
use crate::error::ScenarioFault;
use crate::random::{Purpose, Stream};
use crate::recipe::{Lines, Site, Step, Visit, Walk};
use crate::{Budget, Recipe, ScenarioError, Status, price};

/// The resumable job that places one map's written outposts.
pub(crate) struct SitePlacer {
    /// There is none until it starts.
    stream: Option<Stream>,
    /// There is none until a recipe needs it.
    search: Option<TargetSearch>,
    walk: Walk,
    /// The words of each outpost that has been placed.
    pub lines: heapless::Vec<Lines, MAX_OUTPOSTS, u8>,
}

impl SitePlacer {
    pub const fn new() -> Self {
        Self { stream: None, search: None, walk: Walk::new(), lines: heapless::Vec::new() }
    }

    /// Prepares for map number `map` of the world `seed`, whose ground came of the try `attempt`.
    pub fn start(&mut self, seed: u32, map: usize, attempt: u8) {
        (self.stream, self.search) = (Some(Stream::new(seed, map, Purpose::Outposts)), None);
        self.walk.start(seed, map, attempt);
        self.lines.clear();
    }

    /// It fails if this try of the recipe has too many outposts, or one that cannot be hit.
    pub fn advance(
        &mut self,
        recipe: &Recipe,
        map: &mut Map,
        budget: &mut Budget,
    ) -> Result<Status, ScenarioError> {
        let Some(stream) = self.stream.as_mut().filter(|_| recipe.has_outposts) else {
            return Ok(Status::Done);
        };
        let search = self.search.get_or_insert_with(|| TargetSearch::of(map));
        while budget.remains() && search.advance(map, budget) == Status::Done {
            budget.spend(price::STEP);
            match self.walk.advance(&recipe.entries, budget) {
                Visit::Step(Step::Outpost(site), entry) => {
                    budget.spend(price::MAP_PASS);
                    let position = recipe.position_of(entry);
                    let outpost = place(site, recipe, map, &search.targets, stream);
                    let outpost = outpost.map_err(|fault| position.error(fault))?;
                    let too_many = |_| position.too_many(MAX_OUTPOSTS, "outposts on a map");
                    map.outposts.push(outpost).map_err(too_many)?;
                    search.targets.set(outpost.spot, false);
                    self.lines.extend([site.lines]);
                }
                Visit::Step(..) | Visit::Block => {}
                Visit::End => return Ok(Status::Done),
            }
        }
        Ok(Status::Working)
    }
}

/// The outpost of `site`, on one of the `targets`. It prefers ground that suits its kind.
fn place(
    site: Site,
    recipe: &Recipe,
    map: &Map,
    targets: &TileSet,
    stream: &mut Stream,
) -> Result<Outpost, ScenarioFault> {
    let ((left, top), (x, y)) = (recipe.origin(), site.at);
    let [mut fitting, mut suited] = [TileSet::EMPTY; 2];
    for column in left + usize::from(x.low)..=left + usize::from(x.high) {
        fitting.set_column(
            column,
            &(top + usize::from(y.low)..top + usize::from(y.high) + 1),
            true,
        );
    }
    fitting &= targets;
    for spot in fitting.spots().filter(|&spot| Some(Outpost::at(spot).kind(map)) == site.kind) {
        suited.set(spot, true);
    }
    let choices = if suited == TileSet::EMPTY { fitting } else { suited };
    if let Some(spot) = stream.spot(&choices) {
        return Ok(Outpost { written_kind: site.kind, ..Outpost::at(spot) });
    }
    let own = targets.spots().filter_map(|spot| {
        let (x, y) = (spot.x().checked_sub(left)?, spot.y().checked_sub(top)?);
        (x < recipe.width() && y < recipe.height()).then_some((x as u16, y as u16))
    });
    let nearest = own.min_by_key(|&(across, down)| across.abs_diff(x.low) + down.abs_diff(y.low));
    Err(ScenarioFault::Unhittable { nearest })
}
