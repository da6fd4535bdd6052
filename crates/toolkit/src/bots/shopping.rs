//! What a pilot buys at a workshop.

use oorandom::Rand32;
use rules::{Fitting, FullWorld, HOOKS, Hook, STOCK, Voyage};

/// How a pilot comes by its fittings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shopping {
    /// It buys what it thinks best.
    Choosing,
    /// It fills its hooks with whatever it can pay for.
    AtRandom,
    /// It sets off with these, and buys none.
    Given(&'static [Fitting]),
}

/// It buys nothing that it rates lower than this, and swaps only for so much better.
const LEAST_GAIN: u32 = 5;

impl Shopping {
    /// Hangs up any fittings that it is given.
    pub fn equip(self, voyage: &mut Voyage) {
        if let Self::Given(fittings) = self {
            for (hook, &fitting) in voyage.balloon.hooks.0.iter_mut().zip(fittings) {
                *hook = Some(Hook { fitting, used: 0 });
            }
        }
    }

    /// Buys all that it wants, if the balloon stands at a workshop.
    pub fn shop(self, world: &FullWorld, voyage: &mut Voyage, random: &mut Rand32) {
        while let Some((fitting, hook)) = voyage.stock(world).and_then(|stock| match self {
            Self::Choosing => best_buy(voyage, stock),
            Self::AtRandom => {
                let choices =
                    Vec::from_iter(stock.into_iter().filter(|&it| voyage.can_buy(world, it)));
                let choice = choices.get(random.rand_u32() as usize % choices.len().max(1));
                choice.copied().zip(voyage.balloon.hooks.free())
            }
            Self::Given(_) => None,
        }) {
            voyage.buy(world, fitting, hook);
        }
    }
}

/// The best of a `stock` that is worth its hook and can be paid for, and that hook's number.
pub fn best_buy(voyage: &Voyage, stock: [Fitting; STOCK]) -> Option<(Fitting, usize)> {
    let hooks = voyage.balloon.hooks;
    let held = |hook: usize| hooks.0[hook].map_or(0, |it| rating(it.fitting));
    let hook = (0..HOOKS).min_by_key(|&hook| held(hook))?;
    let affordable =
        stock.into_iter().filter(|&it| !hooks.has(it) && it.price() <= voyage.ledger.purse);
    let best = affordable.max_by_key(|&it| rating(it))?;
    (rating(best) >= held(hook) + LEAST_GAIN).then_some((best, hook))
}

/// What a player learns after some rounds: about the points of wins that each adds by itself. One
/// that is not named here is thought little of.
const fn rating(fitting: Fitting) -> u32 {
    use Fitting::*;
    match fitting {
        TackingSail | Keel | Grapnel => 20,
        Pedals | Bellows | Pigeon | Scales | FrankingPress | RipValve | JetSail | DangerFlag
        | HailCannon => 10,
        Rudder | Oilskin => 5,
        _ => 1,
    }
}
