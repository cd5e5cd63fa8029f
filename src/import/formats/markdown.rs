//! Markdown's tables. Each is a sheet, named by the heading above it.

use super::Content;
use crate::import::limits::Budget;
use crate::import::sheet::Sheet;
use crate::import::{Problem, line};

/// The row of dashes under a table's header.
fn is_underline(line: &str) -> bool {
    line.contains('|') && line.contains("--") && line::is_rule(line)
}

pub fn has_a_table(text: &str) -> bool {
    text.contains('|') && text.lines().any(is_underline)
}

pub fn read(text: &str) -> Result<Content, Problem> {
    let mut content = Content::default();
    let mut heading = "";
    let mut budget = Budget::default();
    let mut lines = (1..).zip(text.lines().map(str::trim)).peekable();
    while let Some((number, row)) = lines.next() {
        budget.spend(1, row.matches('|').count(), 0)?;
        let inside = row.strip_prefix('|').unwrap_or(row);
        let cells = || inside.split('|').map(String::from).collect();
        match content.tables.last_mut().filter(|_| row.contains('|')) {
            _ if row.contains('|')
                && !is_underline(row)
                && lines.peek().is_some_and(|(_, below)| is_underline(below)) =>
            {
                content.tables.push(Sheet::new(heading, Some(cells())))
            }
            Some(_) if is_underline(row) => {}
            Some(table) => table.push(number, cells()),
            None => {
                heading = line::heading(row)
                    .filter(|_| row.starts_with('#'))
                    .unwrap_or(heading);
                content.paragraphs += row;
            }
        }
        content.paragraphs.push('\n');
    }
    Ok(content)
}
