//! Hands the packing to the `pdc` of the user's own Playdate SDK.

use std::env::consts::EXE_SUFFIX;
use std::path::{self, Path, PathBuf};

use anyhow::{Result, ensure};

use super::{Files, replace_folder};
use crate::workspace::{self, command, run};

/// Panic's compiler.
pub struct Pdc {
    sdk: PathBuf,
    program: PathBuf,
}

impl Pdc {
    /// Finds the compiler in an SDK's folder.
    pub fn find(sdk: &Path) -> Result<Self> {
        let sdk = path::absolute(sdk)?;
        let program = sdk.join("bin").join(format!("pdc{EXE_SUFFIX}"));
        ensure!(program.is_file(), "there is no {}; is that the SDK's folder?", program.display());
        Ok(Self { sdk, program })
    }

    /// Compiles `sources`, using the folder `work`, and returns the bundle's files.
    pub fn pack(&self, sources: &Files, work: &Path) -> Result<Files> {
        let (input, output) = (work.join("source"), work.join("output.pdx"));
        replace_folder(work, &Files::new())?;
        replace_folder(&input, sources)?;
        run(command(&self.program).arg("-sdkpath").args([&self.sdk, &input, &output]))?;

        let read = |path: String| Ok((path.clone(), workspace::read(&output.join(path))?));
        let files = workspace::files_under(&output)?.into_iter().map(read);
        let files: Files = files.collect::<Result<_>>()?;
        ensure!(files.contains_key("pdex.bin"), "pdc made no pdex.bin; it must be 2.0 or later");
        Ok(files)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    #[test]
    fn pdc_gets_the_sources_and_its_output_becomes_the_bundle() {
        let folder = tempfile::tempdir().unwrap();
        let (sdk, work) = (folder.path().join("Playdate SDK"), folder.path().join("work"));
        assert!(Pdc::find(&sdk).is_err_and(|error| error.to_string().contains("bin/pdc")));

        let stand_in = "#!/bin/sh\n[ -d \"$2/bin\" ] && cp -R \"$3\" \"$4\" && mv \"$4/pdex.elf\" \"$4/pdex.bin\"";
        workspace::write(&sdk.join("bin/pdc"), stand_in.as_bytes()).unwrap();
        std::fs::set_permissions(sdk.join("bin/pdc"), PermissionsExt::from_mode(0o755)).unwrap();
        let files = |program: &str| [(program.into(), vec![1]), ("a/b.png".into(), vec![2])].into();
        let packed = Pdc::find(&sdk).unwrap().pack(&files("pdex.elf"), &work);
        assert_eq!(packed.unwrap(), files("pdex.bin"));
    }
}
