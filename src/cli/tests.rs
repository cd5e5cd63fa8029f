use std::path::Path;
use std::{env, fs};

use clap_complete::Shell;

use super::commands::command;

/// After a change to the flags, run `UPDATE=1 cargo test generated` and commit the result.
#[test]
fn the_generated_completions_and_manual_page_are_current() {
    let shells = [
        (Shell::Bash, "bash"),
        (Shell::Elvish, "elv"),
        (Shell::Fish, "fish"),
        (Shell::PowerShell, "ps1"),
        (Shell::Zsh, "zsh"),
    ];
    let mut files = vec![("1", Vec::new())];
    clap_mangen::Man::new(command())
        .render(&mut files[0].1)
        .unwrap();
    for (shell, ending) in shells {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut command(), "snowman", &mut script);
        files.push((ending, script));
    }
    for (ending, content) in files {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/generated/snowman.{ending}"));
        if env::var_os("UPDATE").is_some() {
            fs::write(&path, &content).unwrap();
        }
        assert!(
            fs::read(&path).unwrap() == content,
            "run UPDATE=1 cargo test generated"
        );
    }
}
