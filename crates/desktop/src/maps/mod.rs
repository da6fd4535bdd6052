//! `westerlies maps`: generates worlds and writes them in one of six formats.

mod job;
mod options;
mod watch;

use anyhow::{Context, Result, ensure};
use rules::Layer;
use toolkit::export::{json, text};
use toolkit::map_pictures::TerrainStyle;

use self::job::Job;
use self::options::Format;
pub use self::options::MapsOptions;
use crate::output::{self, Output};
use crate::{scenario, world_choice};

/// Writes the worlds that the options describe, or shows them in a window.
pub fn run(options: &MapsOptions) -> Result<()> {
    let format = options.format()?;
    let out = options.destination(format);
    let purpose = scenario::purpose(options.terrain_only);
    let file =
        world_choice::find_scenario(options.scenario.as_deref(), options.code, purpose, None)?;
    output::ensure_distinct([out.as_path()], file.path())?;
    ensure!(
        !matches!(format, Format::Json | Format::Xml) || options.winds.is_none(),
        "--winds does not combine with json or xml, which always hold all three layers"
    );
    ensure!(
        matches!(format, Format::Png | Format::Gif) || options.style() == TerrainStyle::default(),
        "--scale and --grid are for pictures, so they need the png or gif format"
    );
    if options.watch {
        ensure!(format == Format::Png, "--watch draws only the png format");
        let path = (file.path()).context("--watch needs a file, not a built-in scenario")?;
        options.seeds_from(options.first_seed())?;
        return watch::run(options, path, options.out.is_some().then_some(&out));
    }

    let job = Job::new(options, file, options.first_seed())?;
    match format {
        Format::Png => Output::create(&out)?.finish_with_png(&job.picture()?),
        Format::Gif => job.write_animation(&out),
        Format::Text => {
            let winds = options.winds.map(Layer::from);
            job.write_each(&out, |ring, output| text::write(ring, winds, output))
        }
        Format::Json => job.write_each(&out, json::write),
        Format::Tmx => job.write_tiled_maps(&out),
        Format::Xml => job.write_scenarios(&out),
    }?;
    job.say_warnings();
    Ok(())
}
