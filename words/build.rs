//! Compiles each language's folder into the tables that src/language and src/words include. Adding
//! a language or a category is then adding files, and starting a game reads and rates nothing.

#[path = "../src/words/fingerprint.rs"]
mod fingerprint;
#[path = "../src/words/misses.rs"]
mod misses;

use std::collections::HashMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Outcome<T> = Result<T, Box<dyn Error>>;

struct Language {
    code: String,
    folder: PathBuf,
    /// The lines of its language.txt.
    facts: HashMap<String, String>,
}

struct Category {
    name: String,
    emoji: String,
    entries: Vec<Entry>,
}

struct Entry {
    text: String,
    /// The witty clue, the plain clue and the picture, with tabs between them.
    clues: String,
    /// The name of its variant of `Known`.
    known: &'static str,
    misses: f64,
}

fn main() -> Outcome<()> {
    println!("cargo::rerun-if-changed=words");
    let mut languages = Vec::new();
    for folder in paths_in(&env::current_dir()?.join("words"))? {
        if folder.is_dir() {
            languages.push(Language::read(folder)?);
        }
    }
    languages.sort_by_key(|language| language.code != "en");
    let (mut described, mut banks) = (String::new(), String::new());
    for (place, language) in languages.iter().enumerate() {
        described += &language.as_source()?;
        banks += &language.bank_as_source(place)?;
    }
    let count = languages.len();
    write(
        "languages.rs",
        format!("pub static LANGUAGES: [Language; {count}] = [{described}];"),
    )?;
    write(
        "banks.rs",
        format!("#[allow(clippy::approx_constant)] pub static BANKS: [Bank; {count}] = [{banks}];"),
    )?;
    write("notices.txt", notices()?)
}

/// .ci/dist gathers the notices that a binary must carry when it is handed to others.
fn notices() -> Outcome<String> {
    println!("cargo::rerun-if-env-changed=SNOWMAN_NOTICES");
    let Ok(path) = env::var("SNOWMAN_NOTICES") else {
        return Ok(String::new());
    };
    println!("cargo::rerun-if-changed={path}");
    Ok(String::from_utf8_lossy(&fs::read(path)?).into())
}

fn write(name: &str, content: String) -> Outcome<()> {
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join(name),
        content,
    )?)
}

fn paths_in(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let items = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut paths: Vec<PathBuf> = items.flatten().map(|item| item.path()).collect();
    paths.sort();
    Ok(paths)
}

/// With `\n` between its lines, whatever saved it.
fn read(path: &Path) -> Outcome<String> {
    let text = fs::read_to_string(path).map_err(|error| {
        format!(
            "{}: {error}. It must be there, and be saved as UTF-8.",
            path.display()
        )
    })?;
    Ok(text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n"))
}

impl Language {
    fn read(folder: PathBuf) -> Outcome<Self> {
        let mut facts = HashMap::new();
        for line in read(&folder.join("language.txt"))?.lines() {
            if let Some((name, value)) = line.split_once(':').filter(|_| !line.starts_with('#')) {
                facts.insert(name.trim().to_owned(), value.trim().to_owned());
            }
        }
        let code = folder
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into();
        Ok(Self {
            code,
            folder,
            facts,
        })
    }

    fn fact(&self, name: &str) -> &str {
        self.facts.get(name).map_or("", String::as_str)
    }

    /// A file that is not there is empty. `cargo test` says which ones a language must have.
    fn file(&self, name: &str) -> Outcome<String> {
        let path = self.folder.join(name);
        if path.exists() {
            read(&path)
        } else {
            Ok(String::new())
        }
    }

    fn as_source(&self) -> Outcome<String> {
        let mut stand_ins = Vec::new();
        for pair in self.fact("stand-ins").split_whitespace() {
            let mut characters = pair.chars();
            stand_ins.extend(characters.next().zip(characters.next()));
        }
        let words = |name| deunicode::deunicode(self.fact(name)).to_lowercase();
        Ok(format!(
            "Language {{ name: {:?}, translation: {:?}, quips: {:?}, letter_words: {:?},
                alphabet: Alphabet {{ language: {:?}, order: {:?}, by_frequency: {:?}, stand_ins: &{stand_ins:?} }},
                list_words: ListWords {{ word: {:?}, clue: {:?}, category: {:?}, note: {:?}, number: {:?}, title: {:?} }} }},",
            self.fact("name"),
            self.file("translation.po")?, self.file("snowman.txt")?, self.fact("letter words"),
            self.code,
            self.fact("letters"),
            self.fact("commonest first"),
            words("word headers"),
            words("clue headers"),
            words("category headers"),
            words("note headers"),
            words("number headers"),
            words("title words"),
        ))
    }

    fn bank_as_source(&self, place: usize) -> Outcome<String> {
        let mut headings = String::new();
        let mut text = String::new();
        let mut index = Vec::new();
        let mut prints = Vec::new();
        for Category {
            name,
            emoji,
            entries,
        } in self.categories()?
        {
            let numbers = index.len()..index.len() + entries.len();
            headings +=
                &format!("Category {{ name: {name:?}, emoji: {emoji:?}, numbers: {numbers:?} }},");
            for Entry {
                text: word,
                clues,
                known,
                misses,
            } in entries
            {
                let start = text.len();
                let print = fingerprint::fingerprint(&word);
                prints.push(print);
                index.push(format!("Row {{ start: {start}, fingerprint: {print}, misses: {misses:.2}, known: Known::{known} }}"));
                text += &format!("{word}\t{clues}\n");
            }
        }
        let mut by_fingerprint: Vec<usize> = (0..prints.len()).collect();
        by_fingerprint.sort_by_key(|&number| prints[number]);
        Ok(format!(
            "Bank {{ language: &LANGUAGES[{place}], categories: &[{headings}], text: {text:?}, index: &[{}],
                by_fingerprint: &{by_fingerprint:?}, calendar: {:?}, courses: {:?}, common_words: {:?}, other_words: {:?}, dictionary: OnceLock::new() }},",
            index.join(","),
            self.file("daily.txt")?, self.file("course.txt")?,
            self.file("dictionary/common.txt")?,
            self.file("dictionary/others.txt")?,
        ))
    }

    /// In alphabetical order, each with its easiest entry first.
    fn categories(&self) -> Outcome<Vec<Category>> {
        let mut categories = Vec::new();
        for path in paths_in(&self.folder.join("categories"))? {
            if path.extension().is_some_and(|extension| extension == "txt") {
                let category = parse(&read(&path)?, self.fact("commonest first"));
                categories.push(category.map_err(|why| format!("{}: {why}", path.display()))?);
            }
        }
        if categories.is_empty() {
            return Err(format!("words/{}/categories needs a .txt file", self.code).into());
        }
        categories.sort_by_key(|category| deunicode::deunicode(&category.name));
        Ok(categories)
    }
}

fn parse(file: &str, by_frequency: &str) -> Outcome<Category> {
    let mut lines = file.lines().map(str::trim);
    let heading = lines
        .next()
        .and_then(|line| split_picture(line.strip_prefix("# ")?));
    let (name, emoji) = heading.ok_or("start with a line like `# Animals 🐘`")?;
    let mut entries = Vec::new();
    let mut known = "Later";
    for line in lines {
        match (line, line.split_once(": ")) {
            ("", _) => {}
            ("## easy", _) => known = "ByNine",
            ("## starter", _) => known = "BySeven",
            (_, Some((text, clues))) => entries.push(Entry {
                text: text.trim().into(),
                clues: clue_fields(clues.trim()),
                known,
                misses: misses::expected_misses(text, by_frequency),
            }),
            _ => return Err(format!("write `{line}` as `entry: clue`").into()),
        }
    }
    if entries.is_empty() {
        return Err("add a line like `owl: Stays up all night`".into());
    }
    entries.sort_by(|one, other| one.misses.total_cmp(&other.misses));
    Ok(Category {
        name: name.into(),
        emoji: emoji.into(),
        entries,
    })
}

/// `witty | plain 🐘` as three fields. A lone clue serves as both.
fn clue_fields(line: &str) -> String {
    let (clues, picture) = split_picture(line).unwrap_or((line, ""));
    let (witty, plain) = clues.split_once(" | ").unwrap_or((clues, clues));
    [witty, plain, picture].join("\t")
}

/// A picture is a last word that holds an emoji.
fn split_picture(line: &str) -> Option<(&str, &str)> {
    let is_emoji =
        |each: char| matches!(u32::from(each), 0x2190..=0x2BFF | 0x1F000..=0x1FAFF | 0xFE0F);
    line.rsplit_once(' ')
        .filter(|(_, last)| last.contains(is_emoji))
}
