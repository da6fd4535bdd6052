//! Small drawn maps, and what their pictures must show.

use worldgen::{Scenario, Use};

use crate::Ring;

/// The terrain of a drawing whose `rows` have spaces between them.
pub fn drawn(rows: &str) -> Ring {
    let (width, height) = (rows.find(' ').unwrap_or(rows.len()), rows.split(' ').count());
    let rows = rows.replace(' ', "\n").replace('<', "&lt;");
    let xml = format!(
        "<scenario><map width='{width}' height='{height}'><draw>\n{rows}\n</draw></map></scenario>"
    );
    Ring::generate_terrain(&Scenario::parse(xml.as_bytes(), Use::TerrainOnly).unwrap(), 1)
}
