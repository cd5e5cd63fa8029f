//! Compiles words/en/categories into the tables that src/words/bank.rs includes. Adding a category is
//! then adding one file, and starting a game reads and rates nothing.

#[path = "../src/words/fingerprint.rs"]
mod fingerprint;
#[path = "../src/words/misses.rs"]
mod misses;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

const FOLDER: &str = "words/en/categories";

struct Category {
    name: String,
    emoji: String,
    /// Easiest first.
    entries: Vec<Entry>,
}

struct Entry {
    text: String,
    clues: String,
    /// The name of its variant of `Known`.
    known: &'static str,
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut categories = Vec::new();
    for file in fs::read_dir(FOLDER)? {
        let path = file?.path();
        if path.extension().is_some_and(|extension| extension == "txt") {
            let category = parse(&fs::read_to_string(&path)?);
            categories.push(category.map_err(|why| format!("{}: {why}", path.display()))?);
        }
    }
    categories.sort_by(|one, other| one.name.cmp(&other.name));
    let out_dir = env::var("OUT_DIR")?;
    // .ci/dist gathers the notices that a binary must carry when it is handed to others.
    println!("cargo::rerun-if-env-changed=SNOWMAN_NOTICES");
    let notices = env::var("SNOWMAN_NOTICES").ok();
    notices
        .iter()
        .for_each(|path| println!("cargo::rerun-if-changed={path}"));
    let notices = notices.map(fs::read).transpose()?.unwrap_or_default();
    fs::write(Path::new(&out_dir).join("notices.txt"), notices)?;
    Ok(fs::write(
        Path::new(&out_dir).join("bank.rs"),
        tables(&categories),
    )?)
}

fn parse(file: &str) -> Result<Category, String> {
    let mut lines = file.trim_start_matches('\u{FEFF}').lines().map(str::trim);
    let heading = lines
        .next()
        .and_then(|line| line.strip_prefix("# ")?.rsplit_once(' '));
    let heading = heading.filter(|(_, emoji)| !emoji.is_ascii());
    let (name, emoji) = heading.ok_or("start with a line like `# Animals 🐘`")?;
    let (mut entries, mut known) = (Vec::new(), "Later");
    for line in lines {
        match (line, line.split_once(": ")) {
            ("", _) => {}
            ("## easy", _) => known = "ByNine",
            ("## starter", _) => known = "BySeven",
            (_, Some((text, clues))) => entries.push(Entry {
                text: text.trim().into(),
                clues: clue_fields(clues.trim()),
                known,
            }),
            _ => return Err(format!("write `{line}` as `entry: clue`")),
        }
    }
    misses::sort_easiest_first(&mut entries, |entry| entry.text.clone());
    Ok(Category {
        name: name.into(),
        emoji: emoji.into(),
        entries,
    })
}

/// `witty | plain 🐘` as three fields. A lone clue serves as both, and a picture is a last word
/// that holds an emoji.
fn clue_fields(line: &str) -> String {
    let is_emoji =
        |each: char| matches!(u32::from(each), 0x2190..=0x2BFF | 0x1F000..=0x1FAFF | 0xFE0F);
    let (clues, picture) = match line.rsplit_once(' ') {
        Some((clues, last)) if last.contains(is_emoji) => (clues, last),
        _ => (line, ""),
    };
    let (witty, plain) = clues.split_once(" | ").unwrap_or((clues, clues));
    [witty, plain, picture].join("\t")
}

fn tables(categories: &[Category]) -> String {
    let (mut headings, mut text, mut index) = (String::new(), String::new(), Vec::new());
    for Category {
        name,
        emoji,
        entries,
    } in categories
    {
        let numbers = index.len()..index.len() + entries.len();
        headings +=
            &format!("Category {{ name: {name:?}, emoji: {emoji:?}, numbers: {numbers:?} }},");
        for entry in entries {
            let print = fingerprint::fingerprint(&entry.text);
            let (start, misses, known) = (
                text.len(),
                misses::expected_misses(&entry.text),
                entry.known,
            );
            index.push(format!("Row {{ start: {start}, fingerprint: {print}, misses: {misses:.2}, known: Known::{known} }}"));
            text += &format!("{}\t{}\n", entry.text, entry.clues);
        }
    }
    format!(
        "pub static CATEGORIES: &[Category] = &[{headings}];
         static TEXT: &str = {text:?};
         #[allow(clippy::approx_constant)] static INDEX: &[Row] = &[{}];",
        index.join(",")
    )
}
