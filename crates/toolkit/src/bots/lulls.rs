//! How much of par's route leaves a player with nothing to do.

use rules::FullWorld;

/// So many steps with no change of height, drop or landing are a lull.
const LULL: usize = 6;

/// How many of par's steps are in lulls.
pub fn steps_in_lulls(world: &FullWorld) -> u32 {
    let outposts = world.maps.iter().flat_map(|map| &map.outposts);
    let drops = Vec::from_iter(outposts.map(|outpost| usize::from(outpost.par_step)));
    let steps = Vec::from_iter(world.par.settings.iter().enumerate());
    // A landing is Low and the take-off after it Mid, so it ends a stretch too.
    let stretches = steps.chunk_by(|before, step| before.1 == step.1 && !drops.contains(&step.0));
    stretches.map(<[_]>::len).filter(|&steps| steps >= LULL).sum::<usize>() as u32
}
