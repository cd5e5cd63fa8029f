//! How a person has asked for a file to be read, by flag or in the menu.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub column: Option<String>,
    pub clue_column: Option<String>,
    pub split: Option<String>,
}

/// What `--column` asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Column<'a> {
    Automatic,
    /// A header, a JSON field, or a position counted from 1.
    Named(&'a str),
    /// Every cell is a word.
    All,
    /// Each column is a category, named in the first row.
    Categories,
    /// No line is split, or skipped as a title.
    Lines,
    /// Each word is on one line, and its clue on the next.
    Pairs,
}

impl<'a> Column<'a> {
    pub(super) fn of(value: &'a str) -> Self {
        match value {
            "all" => Self::All,
            "categories" => Self::Categories,
            "lines" => Self::Lines,
            "pairs" => Self::Pairs,
            name => Self::Named(name),
        }
    }
}

impl Options {
    /// The flags' names, in the order of `fields`.
    pub const NAMES: [&str; 3] = ["column", "clue-column", "split"];

    /// One that is not given is empty. Blanks are made visible, so that nothing trims them.
    pub fn fields(&self) -> [String; 3] {
        let split = self
            .split
            .as_ref()
            .map(|text| text.replace(' ', "␣").replace('\t', "⇥"));
        [self.column.clone(), self.clue_column.clone(), split].map(Option::unwrap_or_default)
    }

    pub fn from_fields(fields: &[String]) -> Self {
        let given = |place: usize| fields.get(place).filter(|value| !value.is_empty()).cloned();
        Self {
            column: given(0),
            clue_column: given(1),
            split: given(2).map(|text| text.replace('␣', " ").replace('⇥', "\t")),
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// What is not given stays as it was chosen before, but new words need new clues.
    pub fn over(&self, before: &Self) -> Self {
        let splits_whole_lines = self.split.is_some() && before.words() == Column::Lines;
        let clues_before = before.clue_column.clone().filter(|_| self.column.is_none());
        Self {
            column: self
                .column
                .clone()
                .or(before.column.clone().filter(|_| !splits_whole_lines)),
            clue_column: self.clue_column.clone().or(clues_before),
            split: self.split.clone().or(before.split.clone()),
        }
    }

    pub(super) fn words(&self) -> Column<'_> {
        self.column.as_deref().map_or(Column::Automatic, Column::of)
    }

    /// Either flag shows that the file is a table, and a name in either which row is its header.
    pub(super) fn evidence(&self) -> Column<'_> {
        match (self.words(), &self.clue_column) {
            (Column::Automatic, Some(name)) => Column::Named(name),
            (words, _) => words,
        }
    }
}
