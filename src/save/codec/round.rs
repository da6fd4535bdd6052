//! The sections that only a round has: its terms, its ledger, its logbook entries and the career.

use rules::{Fitting, FullWorld, Hook, Licence, Perk, STOCK, Terms, Voyage};

use super::bytes::{Fault, Reader, Result, Writer, numbered, require};
use super::numbers::Numbered;
use crate::profile::{Career, PATTERNS, RoundEntry};

/// The numbers for what a way offers.
const NO_PERK: u8 = 0;
const WORKSHOP: u8 = 1;
const DOUBLE_POSTAGE: u8 = 2;
const GENTLE_FRONT: u8 = 3;

pub fn write_terms(writer: &mut Writer, world: &FullWorld) -> Result {
    writer.put(world.licence.number())?;
    for Terms { way, perk, least_start, proven_postage } in world.maps.iter().map(|map| map.terms) {
        writer.put((way.map(Numbered::number), least_start, proven_postage))?;
        match perk {
            None => writer.put(NO_PERK),
            Some(Perk::Workshop(stock)) => writer.put((WORKSHOP, stock.map(Numbered::number))),
            Some(Perk::DoublePostage) => writer.put(DOUBLE_POSTAGE),
            Some(Perk::GentleFront) => writer.put(GENTLE_FRONT),
        }?;
    }
    Ok(())
}

pub fn read_terms(reader: &mut Reader, world: &mut FullWorld) -> Result {
    world.licence = reader.numbered()?;
    for map in &mut world.maps {
        let (way, (least_start, proven_postage)) = (optional(reader)?, reader.take()?);
        let perk = match reader.take()? {
            NO_PERK => None,
            WORKSHOP => {
                let mut stock = [Fitting::ALL[0]; STOCK];
                stock.iter_mut().try_for_each(|place| reader.numbered().map(|it| *place = it))?;
                Some(Perk::Workshop(stock))
            }
            DOUBLE_POSTAGE => Some(Perk::DoublePostage),
            GENTLE_FRONT => Some(Perk::GentleFront),
            _ => return Err(Fault::UnknownNumber),
        };
        map.terms = Terms { way, perk, least_start, proven_postage };
    }
    Ok(())
}

pub fn write_ledger(writer: &mut Writer, world: &FullWorld, voyage: &Voyage) -> Result {
    let (balloon, ledger) = (voyage.balloon, &voyage.ledger);
    let hooks = balloon.hooks.0.map(|hook| hook.map(|it| (it.fitting.number(), it.used)));
    writer.put((balloon.steps_here, hooks, ledger.purse))?;
    (0..=world.maps.len()).try_for_each(|leg| {
        writer.put((ledger.postage[leg], ledger.verdicts[leg].map(Numbered::number)))
    })
}

pub fn read_ledger(reader: &mut Reader, world: &FullWorld, voyage: &mut Voyage) -> Result {
    let Voyage { balloon, ledger, .. } = voyage;
    balloon.steps_here = reader.take()?;
    for hook in &mut balloon.hooks.0 {
        if let Some((fitting, used)) = reader.take()? {
            *hook = Some(Hook { fitting: numbered(fitting)?, used });
        }
    }
    ledger.purse = reader.take()?;
    for leg in 0..=world.maps.len() {
        (ledger.postage[leg], ledger.verdicts[leg]) = (reader.take()?, optional(reader)?);
    }
    Ok(())
}

/// Writes what the logbook's entry with this `number` has of its `round`.
pub fn write_entry(writer: &mut Writer, number: u8, round: &RoundEntry) -> Result {
    let RoundEntry { licence, is_won, fittings, route } = round;
    let fittings = fittings.map(|hook| hook.map(Numbered::number));
    writer.put((number, licence.number(), is_won, fittings, route.len() as u8))?;
    route
        .iter()
        .try_for_each(|(way, verdict)| writer.put((way.map(Numbered::number), verdict.number())))
}

/// What the logbook's entry with this `number` has of a round, if that comes next.
pub fn read_entry(reader: &mut Reader, number: usize) -> Result<Option<RoundEntry>> {
    if reader.0.first().is_none_or(|&next| usize::from(next) != number) {
        return Ok(None);
    }
    let (_, licence, is_won): (u8, _, _) = reader.take()?;
    let mut round = RoundEntry {
        licence: numbered(licence)?,
        is_won,
        fittings: [None; _],
        route: heapless::Vec::new(),
    };
    round.fittings.iter_mut().try_for_each(|hook| optional(reader).map(|it| *hook = it))?;
    for _ in 0..reader.take::<u8>()? {
        require(round.route.push((optional(reader)?, reader.numbered()?)).is_ok())?;
    }
    Ok(Some(round))
}

/// A new player's is left out.
pub fn write_career(writer: &mut Writer, career: &Career) -> Result {
    let Career { held, chosen, pattern, bought, won_with, regions } = *career;
    if *career == Career::NEW {
        return Ok(());
    }
    writer.put((held.number(), chosen.number(), pattern, bought, won_with, regions))
}

pub fn read_career(reader: &mut Reader) -> Result<Career> {
    if reader.is_empty() {
        return Ok(Career::NEW);
    }
    let (held, chosen): (Licence, Licence) = (reader.numbered()?, reader.numbered()?);
    let (pattern, bought, won_with, regions) = reader.take()?;
    PATTERNS.get(usize::from(pattern)).ok_or(Fault::UnknownNumber)?;
    require(chosen <= held).map(|()| Career { held, chosen, pattern, bought, won_with, regions })
}

fn optional<T: Numbered>(reader: &mut Reader) -> Result<Option<T>> {
    reader.take::<Option<u8>>()?.map(numbered).transpose()
}
