//! What an expedition's landing delivered, and who answers it.

use worldgen::{MAX_TOWNS, ParcelKind, Rules, TownId};

use super::VoyageData;
use crate::voyage::{Event, LETTER_POINTS, Mailbag, News, Report, parcel_points};

/// The deliveries at one landing of an expedition.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Receipt {
    /// The town whose mail is answered with a greeting, and the parcel that it sent, if any.
    pub sender: TownId,
    pub parcel: Option<ParcelKind>,
    /// The points for them all.
    pub points: u32,
}

impl Receipt {
    /// For the step of this `report`, which began with the bag as it was `before`.
    pub fn of(report: &Report, before: &Mailbag, data: &VoyageData) -> Option<Self> {
        let (world, is_expedition) = (data.world, data.world.rules() == Rules::Expedition);
        let count = report.iter().find_map(|event| match *event {
            Event::Delivered(count) if is_expedition => Some(u32::from(count)),
            _ => None,
        })?;
        let parcels = report.news().iter().filter_map(|news| match news {
            News::Arrived(carried) => Some((carried.from, carried.parcel.kind)),
            _ => None,
        });
        let points = parcels.clone().fold(count * LETTER_POINTS, |points, (_, kind)| {
            points + parcel_points(kind) - LETTER_POINTS
        });
        let was_for_here = |&from: &TownId| {
            let map = usize::from(from.map);
            (data.voyage.mail.delivered[map] & !before.delivered[map]) >> from.town & 1 != 0
                && world.town(from).map(|town| town.letter_to) == data.voyage.place.town(world)
        };
        let towns = |map| (0..MAX_TOWNS as u8).map(move |town| TownId { map, town });
        let (sender, parcel) = match parcels.clone().next() {
            Some((sender, kind)) => (sender, Some(kind)),
            None => ((0..world.maps.len() as u8).flat_map(towns).find(was_for_here)?, None),
        };
        Some(Self { sender, parcel, points })
    }
}
