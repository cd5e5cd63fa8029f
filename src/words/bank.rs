//! The bundled categories. Their format is in words/README.md.

use crate::rules::Entry;

const FILES: &[&str] = include!(concat!(env!("OUT_DIR"), "/categories.rs"));

#[derive(Clone, Copy, Debug)]
pub struct Category {
    pub name: &'static str,
    pub emoji: &'static str,
    lines: &'static str,
}

impl Category {
    fn parse(file: &'static str) -> Self {
        let (heading, lines) = file.split_once('\n').unwrap_or((file, ""));
        let heading = heading.trim_start_matches(['\u{FEFF}', '#']).trim();
        let (name, emoji) = heading.rsplit_once(' ').unwrap_or((heading, ""));
        Self { name, emoji, lines }
    }

    pub fn entries(self) -> impl Iterator<Item = Entry> {
        let lines = self.lines.lines().filter(|line| !line.is_empty());
        lines.map(move |line| {
            let (text, clue) = line.split_once(':').unwrap_or((line, ""));
            Entry {
                text: text.into(),
                category: self.name.into(),
                clue: clue.trim_ascii().into(),
            }
        })
    }
}

/// In alphabetical order.
pub fn categories() -> Vec<Category> {
    let mut categories: Vec<Category> = FILES.iter().copied().map(Category::parse).collect();
    categories.sort_by_key(|category| category.name);
    categories
}

pub fn entries() -> Vec<Entry> {
    categories()
        .into_iter()
        .flat_map(Category::entries)
        .collect()
}

pub fn emoji_of(name: &str) -> Option<&'static str> {
    let mut all = FILES.iter().copied().map(Category::parse);
    Some(all.find(|category| category.name == name)?.emoji)
}
