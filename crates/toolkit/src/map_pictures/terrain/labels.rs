//! Finds each town's name a place that overlaps nothing.

use crate::picture::Place;

/// How many times each name may move to a better place, once all have had a turn.
const PASSES: usize = 3;
/// The ways from a town in which its name may lie, starting with those that read best.
const WAYS: [Place; 12] = [
    [1.0, 0.0],
    [-1.0, 0.0],
    [1.0, -0.8],
    [1.0, 0.8],
    [0.0, -1.0],
    [0.0, 1.0],
    [-1.0, -0.8],
    [-1.0, 0.8],
    [0.5, -1.0],
    [0.5, 1.0],
    [-0.5, -1.0],
    [-0.5, 1.0],
];

/// A rectangle in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub centre: Place,
    /// Half its width and half its height.
    pub reach: Place,
}

/// A town's mark, and the [`Area::reach`] of its name if it has one.
pub struct Marker {
    pub mark: Area,
    pub name: Option<Place>,
}

/// The names placed so far.
struct Layout<'a> {
    markers: &'a [Marker],
    /// For each town, the places that are on the page and clear of every mark, best first.
    choices: Vec<Vec<Area>>,
    placed: Vec<Option<Area>>,
}

impl Area {
    /// The rectangle from the corner of a picture to (`width`, `height`).
    pub fn of_page(width: usize, height: usize) -> Self {
        let half = [width as f32 / 2.0, height as f32 / 2.0];
        Self { centre: half, reach: half }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let meets = |axis: usize| self.offset(other, axis) < self.reach[axis] + other.reach[axis];
        meets(0) && meets(1)
    }

    fn holds(&self, other: &Self) -> bool {
        (0..2).all(|axis| self.offset(other, axis) + other.reach[axis] <= self.reach[axis])
    }

    fn offset(&self, other: &Self, axis: usize) -> f32 {
        (self.centre[axis] - other.centre[axis]).abs()
    }

    fn grown(self, by: f32) -> Self {
        Self { reach: self.reach.map(|it| it + by), ..self }
    }
}

/// Where each name goes on the `page`, if there is room for it. Earlier towns choose first, and
/// each prefers the place with least `clutter`, from 0 to 1.
pub fn place(markers: &[Marker], page: Area, clutter: impl Fn(&Area) -> f32) -> Vec<Option<Area>> {
    let choices = (0..markers.len()).map(|town| choices(markers, town, page, &clutter)).collect();
    let mut layout = Layout { markers, choices, placed: vec![None; markers.len()] };
    for _ in 0..PASSES {
        for town in 0..markers.len() {
            layout.placed[town] = layout.best_free(town).or_else(|| layout.make_room(town));
        }
    }
    layout.placed
}

fn choices(
    markers: &[Marker],
    town: usize,
    page: Area,
    clutter: impl Fn(&Area) -> f32,
) -> Vec<Area> {
    let Marker { mark, name: Some(reach) } = markers[town] else { return Vec::new() };
    let whole = mark.grown(2.0 * reach[0] + 4.0 * reach[1]);
    let others = markers.iter().enumerate().filter(|&(other, _)| other != town);
    let near = Vec::from_iter(others.map(|(_, it)| it.mark).filter(|it| it.overlaps(&whole)));
    let mut choices = Vec::new();
    for (rank, way) in WAYS.into_iter().enumerate() {
        let along = |at: usize| mark.centre[at] + way[at] * (mark.reach[at] + reach[at] + 0.01);
        let area = Area { centre: [along(0), along(1)], reach };
        if page.holds(&area) && !near.iter().any(|other| other.overlaps(&area)) {
            // A name that nearly touched another town would seem to be its.
            let is_doubtful = near.iter().any(|other| other.overlaps(&area.grown(reach[1])));
            choices.push((0.04 * rank as f32 + clutter(&area) + f32::from(is_doubtful), area));
        }
    }
    choices.sort_by(|a, b| a.0.total_cmp(&b.0));
    choices.into_iter().map(|(_, area)| area).collect()
}

impl Layout<'_> {
    /// The other towns whose names `area` would overlap, or follow so closely as to read as one.
    fn in_the_way(&self, town: usize, area: Area) -> impl Iterator<Item = usize> {
        let area = Area { reach: [area.reach[0] + area.reach[1], area.reach[1]], ..area };
        let overlaps =
            move |other: &usize| self.placed[*other].is_some_and(|it| it.overlaps(&area));
        (0..self.markers.len()).filter(move |&other| other != town).filter(overlaps)
    }

    fn best_free(&self, town: usize) -> Option<Area> {
        self.choices[town].iter().copied().find(|&it| self.in_the_way(town, it).next().is_none())
    }

    /// A place for the name of `town` that can be had by moving one other name, which it moves.
    fn make_room(&mut self, town: usize) -> Option<Area> {
        for area in self.choices[town].clone() {
            let [other] = Vec::from_iter(self.in_the_way(town, area).take(2))[..] else { continue };
            self.placed[town] = Some(area);
            if let Some(moved) = self.best_free(other) {
                self.placed[other] = Some(moved);
                return Some(area);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::super::noise::scatter;
    use super::*;

    fn marker(x: f32, y: f32) -> Marker {
        Marker { mark: Area { centre: [x, y], reach: [7.0; 2] }, name: Some([60.0, 13.0]) }
    }

    /// How many of `count` scattered towns get a name, having checked that none overlaps anything.
    fn named(count: i32, width: usize, height: usize) -> usize {
        let at = |town| marker(scatter(town, 0) * width as f32, scatter(town, 1) * height as f32);
        let markers = Vec::from_iter((0..count).map(at));
        let names = place(&markers, Area::of_page(width, height), |_| 0.0);
        let names = Vec::from_iter(names.into_iter().flatten());
        for (index, name) in names.iter().enumerate() {
            let ([x, y], [across, down]) = (name.centre, name.reach);
            assert!(x >= across && x + across <= width as f32, "{name:?}");
            assert!(y >= down && y + down <= height as f32, "{name:?}");
            assert!(!markers.iter().any(|town| town.mark.overlaps(name)), "{name:?}");
            assert!(!names[..index].iter().any(|other| other.overlaps(name)), "{name:?}");
        }
        names.len()
    }

    #[test]
    fn sixty_towns_on_a_continent_are_all_named() {
        assert_eq!(named(60, 1400, 1000), 60);
    }

    #[test]
    fn a_crowd_loses_names_and_never_overlaps() {
        assert!((20..200).contains(&named(200, 900, 600)));
        assert_eq!(named(3, 100, 100), 0);
    }

    #[test]
    fn a_name_moves_over_for_one_that_has_nowhere_else_to_go() {
        let names =
            place(&[marker(150.0, 15.0), marker(340.0, 15.0)], Area::of_page(350, 30), |_| 0.0);
        assert!(names[0].unwrap().centre[0] < 150.0 && names[1].is_some(), "{names:?}");
    }

    #[test]
    fn a_name_keeps_off_clutter() {
        let is_east = |area: &Area| f32::from(area.centre[0] > 190.0);
        let names = place(&[marker(200.0, 100.0)], Area::of_page(400, 200), is_east);
        assert!(names[0].unwrap().centre[0] < 190.0);
    }
}
