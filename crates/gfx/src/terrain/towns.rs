//! The picture that each town has, at each size.

use euclid::vec2;
use rules::Map;

use super::{Architecture, Lens, Scale};
use crate::{Canvas, Image, art};

/// Paints the towns of `map` as they are seen in flight. Town 0 of the home map is home.
pub fn paint_towns(canvas: &mut Canvas, map: &Map, is_home_map: bool, lens: Lens) {
    let in_view = canvas.clip().inflate(lens.scale.tile(), lens.scale.tile() + 2);
    for (index, town) in map.towns.iter().enumerate() {
        let (centre, look) = (lens.centre_of(town.spot), look(map, index, is_home_map));
        let (image, rise) = match lens.scale {
            _ if !in_view.contains(centre) => continue,
            Scale::Whole => (&art::TOWN_LARGE[look], 3),
            Scale::Close => {
                let villages = &art::VILLAGE[Architecture::at(map, town.spot) as usize];
                (villages.get(look).unwrap_or(&art::VILLAGE_HOME), 8)
            }
        };
        canvas.image_centred(image, centre - vec2(0, rise));
    }
}

/// A town's picture that keeps to its tile.
pub fn town_image(map: &Map, town_index: usize, is_home_map: bool) -> &'static Image {
    art::TOWN.get(look(map, town_index, is_home_map)).unwrap_or(&art::HOME)
}

/// Which picture a town has. Home's follows all the others.
fn look(map: &Map, town_index: usize, is_home_map: bool) -> usize {
    if is_home_map && town_index == 0 {
        return art::TOWN.len();
    }
    (usize::from(map.decoration as u8) + town_index) % art::TOWN.len()
}
