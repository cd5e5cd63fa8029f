//! Where a player's own list is, and how they like it read.

use std::path::PathBuf;

use super::history::{clue_field, shows_clue};
use crate::rules::text::excerpt;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListFile {
    pub path: PathBuf,
    pub column: Option<String>,
    pub category: Option<String>,
    pub shows_clues: bool,
}

impl ListFile {
    /// The file's name, without its folder or its ending.
    pub fn name(&self) -> String {
        let stem = self.path.file_stem().unwrap_or_default();
        excerpt(&stem.to_string_lossy(), 40)
    }

    /// The path is made absolute, as the next game may start in another folder.
    pub fn fields(&self) -> Vec<String> {
        let path = std::path::absolute(&self.path).unwrap_or_default();
        vec![
            path.to_string_lossy().into(),
            self.column.clone().unwrap_or_default(),
            self.category.clone().unwrap_or_default(),
            clue_field(self.shows_clues).into(),
        ]
    }

    pub fn parse(fields: &[impl AsRef<str>]) -> Option<Self> {
        let [path, column, category, clues] = fields.first_chunk()?.each_ref().map(AsRef::as_ref);
        let given = |field: &str| (!field.is_empty()).then(|| field.to_owned());
        Some(Self {
            path: path.into(),
            column: given(column),
            category: given(category),
            shows_clues: shows_clue(clues)?,
        })
    }
}
