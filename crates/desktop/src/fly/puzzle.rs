//! Flies a puzzle's par under the puzzle's rules, and says how that went.

use anyhow::{Result, bail};
use rules::{Attempt, FullWorld, Layer, MOST_STARS, Standing};

/// The line of results for flying `settings`. It is an error if they do not solve the puzzle.
pub fn fly(world: &FullWorld, settings: &[Layer]) -> Result<String> {
    let mut attempt = Attempt::new();
    attempt.begin(world);
    for &setting in settings {
        attempt.step(world, setting);
    }
    let (steps, par) = (attempt.steps(), world.par.settings.len());
    let title = format!("{}, seed {}", world.scenario_name, world.seed);
    let stars = format!("{} of {MOST_STARS} stars; par is {par}", attempt.stars(world));
    match attempt.standing(world) {
        Standing::Solved => Ok(format!("{title}: solved in {steps} steps, with {stars}")),
        Standing::Dry => bail!("{title}: failed, out of fuel after {steps} steps, with {stars}"),
        Standing::Flying | Standing::OutOfSteps => {
            bail!("{title}: failed, short of a town after {steps} steps, with {stars}")
        }
    }
}

#[cfg(test)]
mod tests {
    use worldgen::{Scenario, Use};

    use super::*;

    #[test]
    fn a_flight_that_does_not_solve_it_is_an_error_that_says_why() {
        let xml = "<scenario name='Row' rules='puzzle' tank='6'><map>
            <town at='@(3,7)'/><town at='@(8,7)'/><fill type='field'/>
            <wind layer='low' dir='E'/><wind layer='mid' dir='E'/></map></scenario>";
        let scenario = Scenario::parse(xml.as_bytes(), Use::Flying).unwrap();
        let world = FullWorld::generate(&scenario, 1).unwrap();
        let failure = |settings: &[Layer]| fly(&world, settings).unwrap_err().to_string();
        assert_eq!(
            failure(&[Layer::Mid; 9]),
            "Row, seed 1: failed, out of fuel after 4 steps, with 0 of 3 stars; par is 6"
        );
        assert!(failure(&[Layer::Low; 5]).contains("failed, short of a town after 5 steps"));
    }
}
