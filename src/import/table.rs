//! Reads a sheet of several columns, once `columns` has said what they are.

use super::collector::Collector;
use super::columns::{Fields, Grid, find_header};
use super::error::ListError;
use super::imported::{Reading, ReadingChoice};
use super::remark::{Reason, Remark};
use super::sheet::{Column, Columns, Row, Sheet, Top};
use super::{line, names};
use crate::rules::text::excerpt;

pub fn read(
    mut sheet: Sheet,
    columns: Columns<'_>,
    collector: &mut Collector,
) -> Result<(), ListError> {
    let column = columns.words;
    let header = take_header(&mut sheet, columns.evidence(), collector);
    let grid = Grid {
        header: &header,
        body: sheet.sample(),
    };
    let is_automatic = columns.evidence() == Column::Automatic;
    let is_open = is_automatic && sheet.top == Top::Unknown;
    let others = other_readings(&grid);
    match column {
        Column::Lines | Column::Pairs => Err(ListError::NotLines),
        Column::All | Column::Categories if columns.clues.is_some() => Err(ListError::NoClueColumn),
        Column::Categories if header.is_empty() => Err(ListError::NoCategoryRow),
        _ if column == Column::Categories || is_open && grid.has_category_columns() => {
            collector.describe(Reading::CategoryColumns, others);
            read_cells(&sheet, &header, collector)
        }
        _ if column == Column::All || is_automatic && grid.is_all_words() => {
            collector.describe(Reading::EveryCell, others);
            if column == Column::Automatic {
                collector.remark(Remark::EveryCellIsAWord);
            }
            read_cells(&sheet, &[], collector)
        }
        _ => {
            let fields = grid.fields(columns)?;
            collector.describe(reading_of(&grid, &fields), others);
            if is_automatic {
                remark_on_rivals(&grid, &fields, collector);
            }
            read_records(&sheet, &grid, &fields, collector)
        }
    }
}

fn other_readings(grid: &Grid<'_>) -> Vec<ReadingChoice> {
    let mut readings = Vec::new();
    for place in grid.filled() {
        let first: Vec<String> = grid
            .cells(place)
            .take(3)
            .map(|cell| excerpt(cell, 24))
            .collect();
        readings.push(ReadingChoice::Column {
            label: grid.label(place),
            sample: first.join(", "),
        });
    }
    if readings.len() > 1 {
        readings.push(ReadingChoice::All);
    }
    readings
}

/// Removes the header, and the titles above it.
fn take_header(sheet: &mut Sheet, column: Column<'_>, collector: &mut Collector) -> Vec<String> {
    if let Top::Known(header) = &sheet.top {
        return header.clone();
    }
    let Some(place) = find_header(sheet.sample(), column) else {
        return Vec::new();
    };
    let mut top: Vec<Row> = sheet.rows.drain(..=place).collect();
    let header = top.pop().map(|row| row.cells).unwrap_or_default();
    let unnumbered = header
        .iter()
        .filter(|name| !name.ends_with(char::is_numeric));
    if column == Column::Automatic && unnumbered.filter_map(|name| names::role_of(name)).count() < 2
    {
        collector.remark(Remark::TopRowIsHeader);
    }
    for row in top {
        match row.lone().and_then(line::heading) {
            Some(heading) if sheet.name.is_empty() => sheet.name = heading.into(),
            _ => collector.skip(row.number, &row.text(), Reason::TitleInTable),
        }
    }
    header
}

fn reading_of(grid: &Grid<'_>, fields: &Fields) -> Reading {
    let label_if_filled = |place: usize| grid.cells(place).next().map(|_| grid.label(place));
    Reading::Columns {
        words: grid.label(fields.word),
        clues: fields.clues.first().copied().and_then(label_if_filled),
        categories: fields.category.and_then(label_if_filled),
    }
}

/// Unless a header settles it, any other column of words, or any to the left, might be the one.
fn remark_on_rivals(grid: &Grid<'_>, fields: &Fields, collector: &mut Collector) {
    let is_rival = |&place: &usize| match grid.named_word() {
        _ if place == fields.word || names::is_for(grid.name(place), names::Role::Other) => false,
        Some(_) => names::is_for(grid.name(place), names::Role::Word),
        None => place < fields.word || grid.is_terse(place),
    };
    let rivals = grid.lettered().filter(is_rival);
    if let Some(rival) = rivals.min_by_key(|&place| Some(place) == fields.category) {
        let label = grid.label(rival);
        collector.remark(Remark::OtherColumn { label });
    }
}

/// The category that a row on its own starts, if it is a heading and not a word without a clue.
fn heading<'a>(row: &'a Row, sheet: &Sheet, collector: &mut Collector) -> Option<&'a str> {
    let lone = row.lone().filter(|_| sheet.top == Top::Unknown)?;
    line::heading(lone).or_else(|| {
        let is_a_note = names::is_note(lone) && !line::is_marked(lone);
        is_a_note.then(|| collector.skip(row.number, lone, Reason::TitleInTable))?;
        let is_a_category = row.number != sheet.rows[0].number && !line::is_sentence(lone);
        Some(if is_a_category { lone } else { "" })
    })
}

/// Each row that is not a heading, with its category.
fn each_row<'a>(
    sheet: &'a Sheet,
    collector: &mut Collector,
    mut read: impl FnMut(&'a Row, &str, &mut Collector) -> Result<(), ListError>,
) -> Result<(), ListError> {
    let mut category = sheet.name.as_str();
    for row in &sheet.rows {
        match heading(row, sheet, collector) {
            Some("") => {}
            Some(heading) => category = heading,
            None => read(row, category, collector)?,
        }
    }
    Ok(())
}

fn read_cells(sheet: &Sheet, names: &[String], collector: &mut Collector) -> Result<(), ListError> {
    collector.make_room(sheet.rows.iter().map(|row| row.filled().count()).sum())?;
    each_row(sheet, collector, |row, category, collector| {
        for place in (0..row.cells.len()).filter(|&place| !row.cell(place).is_empty()) {
            let category = names.get(place).map_or(category, String::as_str);
            for word in line::entries_in(row.cell(place)) {
                collector.add(row.number, word, category, "");
            }
        }
        Ok(())
    })
}

fn read_records(
    sheet: &Sheet,
    grid: &Grid<'_>,
    fields: &Fields,
    collector: &mut Collector,
) -> Result<(), ListError> {
    let holds_lists = sheet.top == Top::Unknown && grid.mostly(fields.word, line::looks_like_many);
    let widths = grid.body.iter().map(|row| row.cells.len());
    let widths = widths.chain([grid.header.len()]).filter(|&width| width > 1);
    let (width, mut last_named) = (widths.min().unwrap_or(0), None);
    each_row(sheet, collector, |row, heading, collector| {
        // A merged cell names its category once, beside the first of its rows.
        let named = fields.category.map(|place| row.cell(place));
        last_named = named
            .filter(|name| name.contains(char::is_alphanumeric))
            .or(last_named);
        let category = last_named.unwrap_or(heading);
        let clue = clue_in(row, fields, width).replace(line::BULLET, "");
        match row.cell(fields.word) {
            "" => collector.skip(row.number, &row.text(), Reason::MissingWord),
            _ if row.cells == grid.header => {}
            words if words.contains('\n') && sheet.top == Top::Unknown => {
                let words = line::entries_in(words);
                collector.make_room(words.len())?;
                for word in words {
                    collector.add(row.number, word, category, &clue);
                }
            }
            words if holds_lists => {
                collector.make_room(line::pieces(words).count())?;
                collector.remark(Remark::CellWasSplit);
                line::pieces(words)
                    .for_each(|word| collector.add(row.number, word, category, &clue));
            }
            word => collector.add(row.number, word, category, &clue),
        }
        Ok(())
    })
}

fn clue_in(row: &Row, fields: &Fields, width: usize) -> String {
    let is_filled = |place: &usize| !row.cell(*place).is_empty();
    match fields.clues.iter().copied().find(is_filled) {
        // A clue with commas that nobody quoted spills over into further cells, after a space.
        Some(last) if last + 1 == width => {
            let further = row.cells[width..].iter();
            let spilled = further.take_while(|cell| cell.starts_with(' ')).count();
            row.cells[last..width + spilled].join(",")
        }
        place => place.map_or("", |place| row.cell(place)).into(),
    }
}
