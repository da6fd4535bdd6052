//! `cargo xtask check-release`: refuses a release that a Playdate would not install as an update.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::workspace::{command, output};

/// The version and build number of the one release that may have no tag.
const FIRST_RELEASE: (&str, u32) = ("1.0.0", 1);

/// The part of `Crank.toml` that every release has, whatever else it holds.
#[derive(Deserialize)]
struct Release {
    version: String,
    build_number: u32,
}

/// Fails unless `tag` names its own version, and has a higher build number than any other release.
pub fn check(repository: &Path, tag: &str) -> Result<()> {
    ensure!(
        git(repository, &["rev-parse", "--is-shallow-repository"])? == "false",
        "a shallow clone may lack earlier releases; run `git fetch --unshallow --tags`"
    );
    let Release { version, build_number } = read(repository, tag)?;
    ensure!(
        tag == format!("v{version}"),
        "the tag is {tag}, but Crank.toml's version is {version}"
    );

    let mut highest = FIRST_RELEASE;
    let tags = git(repository, &["tag", "--list", "v[0-9]*"])?;
    for other in tags.lines().filter(|&other| other != tag) {
        let number = read(repository, other)?.build_number;
        if number > highest.1 {
            highest = (other, number);
        }
    }
    let (other, number) = highest;
    ensure!(
        build_number > number,
        "Crank.toml's build_number is {build_number}, and release {other} has {number}; \
         a Playdate installs an update only if it has risen"
    );
    println!("{tag} has build_number {build_number}, above the {number} of release {other}");
    Ok(())
}

fn read(repository: &Path, tag: &str) -> Result<Release> {
    #[derive(Deserialize)]
    struct File {
        target: [Target; 1],
    }
    #[derive(Deserialize)]
    struct Target {
        metadata: Release,
    }
    let text = git(repository, &["show", &format!("refs/tags/{tag}:Crank.toml")]);
    let file = text.and_then(|text| Ok(toml::from_str::<File>(&text)?));
    let [target] = file.with_context(|| format!("cannot read Crank.toml at the tag {tag}"))?.target;
    Ok(target.metadata)
}

fn git(repository: &Path, arguments: &[&str]) -> Result<String> {
    output(command("git").current_dir(repository).args(arguments))
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::workspace;

    /// A repository with a commit for each tag, version and build number.
    fn repository(releases: &[(&str, &str, u32)]) -> TempDir {
        let folder = tempfile::tempdir().unwrap();
        let run = |arguments: &[&str]| git(folder.path(), arguments).unwrap();
        run(&["init"]);
        for (key, value) in [
            ("user.name", "A"),
            ("user.email", "a@example.com"),
            ("commit.gpgSign", "false"),
            ("tag.gpgSign", "false"),
        ] {
            run(&["config", key, value]);
        }
        for (tag, version, number) in releases {
            let text = format!(
                "[[target]]\nmetadata = {{ version = '{version}', build_number = {number} }}"
            );
            workspace::write(&folder.path().join("Crank.toml"), text.as_bytes()).unwrap();
            run(&["add", "Crank.toml"]);
            run(&["commit", "--message", tag]);
            run(&["tag", "--message", tag, tag]);
        }
        folder
    }

    /// The verdict on the last of some releases.
    fn check_last(releases: &[(&str, &str, u32)]) -> Result<()> {
        check(repository(releases).path(), releases.last().unwrap().0)
    }

    fn assert_refused(verdict: Result<()>, cause: &str) {
        let error = verdict.expect_err(cause).to_string();
        assert!(error.contains(cause), "{error}");
    }

    #[test]
    fn the_first_tag_must_pass_the_release_that_has_none() {
        check_last(&[("v1.1.0", "1.1.0", 2)]).unwrap();
        assert_refused(check_last(&[("v1.1.0", "1.1.0", 1)]), "is 1, and release 1.0.0 has 1");
    }

    #[test]
    fn the_build_number_must_pass_every_other_release() {
        let after_others = |number| {
            let others = [("v1.1.0", "1.1.0", 2), ("v1.10.0", "1.10.0", 7), ("v1.2.0", "1.2.0", 3)];
            check_last(&[&others[..], &[("v1.2.1", "1.2.1", number)]].concat())
        };
        after_others(8).unwrap();
        assert_refused(after_others(7), "is 7, and release v1.10.0 has 7");
        assert_refused(after_others(4), "is 4, and release v1.10.0 has 7");
    }

    #[test]
    fn a_tag_of_another_kind_is_no_release() {
        check_last(&[("variant", "9.0.0", 9), ("v1.1.0", "1.1.0", 2)]).unwrap();
    }

    #[test]
    fn the_tag_must_name_the_version() {
        assert_refused(
            check_last(&[("v1.2.0", "1.1.0", 2)]),
            "v1.2.0, but Crank.toml's version is 1.1.0",
        );
    }

    #[test]
    fn a_clone_that_may_lack_tags_is_refused() {
        let origin = repository(&[("v1.1.0", "1.1.0", 2), ("v1.2.0", "1.2.0", 2)]);
        for (option, cause) in [("--depth=1", "shallow"), ("--no-tags", "at the tag v1.2.0")] {
            let clone = tempfile::tempdir().unwrap();
            let origin = origin.path().to_str().unwrap();
            git(clone.path(), &["clone", "--no-local", option, origin, "."]).unwrap();
            assert_refused(check(clone.path(), "v1.2.0"), cause);
        }
    }
}
