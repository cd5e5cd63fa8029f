//! Markdown's tables. Each is a sheet, named by the heading above it.

use crate::import::collector::Collector;
use crate::import::error::ListError;
use crate::import::limits::Budget;
use crate::import::line;
use crate::import::remark::Reason;
use crate::import::sheet::{Sheet, Top};

/// The row of dashes under a table's header.
fn is_underline(line: &str) -> bool {
    line.contains('|') && line.contains("--") && line::is_rule(line)
}

pub fn has_a_table(text: &str) -> bool {
    text.lines().take(200).any(is_underline)
}

pub fn read(text: &str, collector: &mut Collector) -> Result<Vec<Sheet>, ListError> {
    let (mut tables, mut heading, mut budget) = (Vec::<Sheet>::new(), "", Budget::default());
    let mut lines = (1..).zip(text.lines().map(str::trim)).peekable();
    while let Some((number, row)) = lines.next() {
        budget.spend(1, row.matches('|').count(), 0)?;
        let inside = row.strip_prefix('|').unwrap_or(row);
        let cells = || inside.split('|').map(String::from).collect();
        match tables.last_mut().filter(|_| row.contains('|')) {
            _ if line::is_rule(row) => {}
            _ if lines.next_if(|(_, below)| is_underline(below)).is_some() => {
                tables.push(Sheet::new(heading, Top::Known(cells())))
            }
            Some(table) => {
                table.push(number, cells());
            }
            None if row.starts_with('#') => heading = line::heading(row).unwrap_or(""),
            None => collector.skip(number, row, Reason::OutsideTables),
        }
    }
    Ok(tables)
}
