//! Tables as an .xlsx file that prints: marks as numbers, and everything else as text.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError};

use crate::ui::{Table, fill, width_of};

/// Widths are in characters. A longer heading or cell is wrapped.
const NARROWEST: usize = 10;
const WIDEST: usize = 60;
const PADDING: usize = 3;
/// In points.
const LINE_HEIGHT: f64 = 15.0;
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
        write_cells(&sheet.table, worksheet)?;
        set_sizes(&sheet.table, worksheet)?;
        lay_out(sheet, worksheet)?;
    }
    workbook.save_to_buffer()
}

fn write_cells(table: &Table, worksheet: &mut Worksheet) -> Result<(), XlsxError> {
    let plain = Format::new()
        .set_text_wrap()
        .set_align(FormatAlign::Top)
        .set_align(FormatAlign::Left)
        .set_border(FormatBorder::Hair);
    let percent = plain.clone().set_num_format("0%");
    worksheet.write_row_with_format(0, 0, &table.names, &plain.clone().set_bold())?;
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
fn set_sizes(table: &Table, worksheet: &mut Worksheet) -> Result<(), XlsxError> {
    let mut lines = vec![1; table.rows.len() + 1];
    for (column, (place, name)) in (0..=u16::MAX).zip(table.names.iter().enumerate()) {
        let cells = || table.rows.iter().map(|row| &row[place].written);
        let width = cells()
            .map(|cell| width_of(cell))
            .fold(NARROWEST, usize::max)
            .min(WIDEST);
        worksheet.set_column_width(column, (width + PADDING) as f64)?;
        for (most, text) in lines.iter_mut().zip([name].into_iter().chain(cells())) {
            let wrapped = text
                .lines()
                .flat_map(|line| fill(line.split(' ').map(String::from), 1, width));
            *most = wrapped.count().max(*most);
        }
    }
    for (row, count) in (0..).zip(lines) {
        worksheet.set_row_height(row, count as f64 * LINE_HEIGHT)?;
    }
    Ok(())
}

/// One landscape page wide, with the names and the headings on every page.
fn lay_out(sheet: &Sheet, worksheet: &mut Worksheet) -> Result<(), XlsxError> {
    let breaks = sheet
        .new_pages
        .iter()
        .take(MOST_PAGE_BREAKS)
        .map(|&row| row as u32 + 1);
    worksheet
        .set_landscape()
        .set_print_fit_to_pages(1, 0)
        .set_header("&L&A&R&P / &N")
        .set_page_breaks(&Vec::from_iter(breaks))?
        .set_repeat_rows(0, 0)?
        .set_repeat_columns(0, 0)?
        .set_freeze_panes(1, 1)?;
    Ok(())
}
