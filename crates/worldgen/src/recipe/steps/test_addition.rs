//! A step for tests alone, which stands for any that a `World` cannot hold.

use super::prelude::*;

#[derive(Clone, Copy, Debug)]
pub(crate) struct TestAddition;

impl StepKind for TestAddition {
    const ATTRIBUTES: &[&str] = &[];
    const MATERIAL: Material = Material::Additions;
    type Job = ();

    fn read(_: &Element, _: &mut ReadContext) -> Result<Self, ScenarioError> {
        Ok(Self)
    }

    fn identify(self, _: &mut Identity) {}

    fn count_towns(self, _: &mut Census) {}

    fn start(self, _: &mut Grid) {}

    fn advance(self, _: &mut (), _: &mut Grid, _: &mut Budget) -> Status {
        Status::Done
    }
}
