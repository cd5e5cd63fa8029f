//! Tables as an .xlsx file that prints: marks as numbers, and everything else as text.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError};

use crate::ui::{Table, fill, width_of};

/// Widths are in characters. A longer heading or cell is wrapped.
const NARROWEST: usize = 4;
const WIDEST: usize = 60;
const PADDING: usize = 2;
/// The characters that fit across a landscape page of A4 or Letter, even in a wide stand-in font.
const PAGE: usize = 104;
/// The sheets print at this percentage, which makes the type a little over 9 points.
const SCALE: u16 = 85;
/// A heading that is much wider than its column stands on end, and is wrapped at this length.
const UPRIGHT: usize = 18;
const MARGIN_IN_INCHES: f64 = 0.5;
/// Heights are in points.
const LINE_HEIGHT: f64 = 15.0;
const UPRIGHT_HEIGHT: f64 = 105.0;
/// Excel takes no more.
const MOST_PAGE_BREAKS: usize = 1023;

pub struct Sheet {
    pub tab: String,
    pub table: Table,
    /// The rows of the table, counted from 0, that each start a new page.
    pub new_pages: Vec<usize>,
}

impl Sheet {
    pub fn new(tab: String, table: Table) -> Self {
        Self {
            tab,
            table,
            new_pages: Vec::new(),
        }
    }
}

pub fn bytes_of(sheets: &[Sheet]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    for sheet in sheets {
        let worksheet = workbook.add_worksheet().set_name(&sheet.tab)?;
        let columns = columns_of(sheet);
        write_cells(&sheet.table, &columns, worksheet)?;
        set_sizes(&sheet.table, &columns, worksheet)?;
        lay_out(sheet, worksheet)?;
    }
    workbook.save_to_buffer()
}

struct Column {
    width: usize,
    is_upright: bool,
}

fn columns_of(sheet: &Sheet) -> Vec<Column> {
    let mut columns = Vec::new();
    for (place, name) in sheet.table.names.iter().enumerate() {
        // A number is written without the retake that stands beside it on the screen.
        let texts = sheet
            .table
            .rows
            .iter()
            .map(|row| &row[place])
            .filter(|cell| cell.number.is_none());
        let width = texts
            .map(|cell| width_of(&cell.written))
            .fold(NARROWEST, usize::max)
            .min(WIDEST);
        columns.push(if width_of(name) > width + UPRIGHT / 2 && width < UPRIGHT {
            Column {
                width: width.max(2 * lines_in(name, UPRIGHT)),
                is_upright: true,
            }
        } else {
            Column {
                width: width.max(width_of(name)).min(WIDEST),
                is_upright: false,
            }
        });
    }
    // A page that goes home must have all of its pupil's columns, so the last one gives way.
    let excess = columns
        .iter()
        .map(|column| column.width + PADDING)
        .sum::<usize>()
        .saturating_sub(PAGE);
    if let Some(last) = columns.last_mut().filter(|_| !sheet.new_pages.is_empty()) {
        last.width = last.width.saturating_sub(excess).max(UPRIGHT);
    }
    columns
}

fn lines_in(text: &str, width: usize) -> usize {
    text.lines()
        .map(|line| fill(line.split(' ').map(String::from), 1, width).len())
        .sum()
}

fn write_cells(
    table: &Table,
    columns: &[Column],
    worksheet: &mut Worksheet,
) -> Result<(), XlsxError> {
    let plain = Format::new()
        .set_text_wrap()
        .set_align(FormatAlign::Top)
        .set_align(FormatAlign::Left)
        .set_border(FormatBorder::Hair);
    let percent = plain.clone().set_num_format("0%");
    for ((place, name), column) in (0..=u16::MAX).zip(&table.names).zip(columns) {
        let heading = plain
            .clone()
            .set_bold()
            .set_align(FormatAlign::Bottom)
            .set_rotation(if column.is_upright { 90 } else { 0 });
        worksheet.write_with_format(0, place, name, &heading)?;
    }
    for (row, cells) in (1..).zip(&table.rows) {
        for (column, cell) in (0..=u16::MAX).zip(cells) {
            match cell.number {
                Some(share) if cell.written.ends_with('%') => {
                    worksheet.write_with_format(row, column, share, &percent)
                }
                Some(number) => worksheet.write_with_format(row, column, number, &plain),
                None => worksheet.write_with_format(row, column, &cell.written, &plain),
            }?;
        }
    }
    Ok(())
}

/// LibreOffice does not make a row taller by itself.
fn set_sizes(
    table: &Table,
    columns: &[Column],
    worksheet: &mut Worksheet,
) -> Result<(), XlsxError> {
    for (place, column) in (0..=u16::MAX).zip(columns) {
        worksheet.set_column_width(place, (column.width + PADDING) as f64)?;
    }
    if columns.iter().any(|column| column.is_upright) {
        worksheet.set_row_height(0, UPRIGHT_HEIGHT)?;
    }
    for (row, cells) in (1..).zip(&table.rows) {
        let texts = cells
            .iter()
            .zip(columns)
            .filter(|(cell, _)| cell.number.is_none());
        let lines = texts
            .map(|(cell, column)| lines_in(&cell.written, column.width))
            .fold(1, usize::max);
        worksheet.set_row_height(row, lines as f64 * LINE_HEIGHT)?;
    }
    Ok(())
}

/// At a fixed size, with the names and the headings on every page. It is not fitted to the page, since
/// that shrinks the type, and makes Excel ignore the breaks between pupils.
fn lay_out(sheet: &Sheet, worksheet: &mut Worksheet) -> Result<(), XlsxError> {
    let breaks = sheet
        .new_pages
        .iter()
        .take(MOST_PAGE_BREAKS)
        .map(|&row| row as u32 + 1);
    worksheet
        .set_landscape()
        .set_print_scale(SCALE)
        .set_margins(
            MARGIN_IN_INCHES,
            MARGIN_IN_INCHES,
            MARGIN_IN_INCHES,
            MARGIN_IN_INCHES,
            MARGIN_IN_INCHES / 2.0,
            MARGIN_IN_INCHES / 2.0,
        )
        .set_header("&L&A&R&P / &N")
        .set_page_breaks(&Vec::from_iter(breaks))?
        .set_repeat_rows(0, 0)?
        .set_repeat_columns(0, 0)?
        .set_freeze_panes(1, 1)?;
    Ok(())
}
