//! Adds a name to a lexicon file, and leaves its other rows as they were.

use csv::WriterBuilder;

use super::records;
use crate::spec::Layout;

impl Layout {
    /// The text of the file with one more name for `value`, or why it has no place for one.
    pub(crate) fn with_name(&self, source: &str, value: &str, name: &str) -> Result<String, &'static str> {
        if self.split.as_ref().is_some_and(|split| name.contains(split)) {
            return Err("the words hold the lexicon's `split`");
        }
        let Some(columns) = &self.columns else { return Ok(self.with_row(source, &[value, name])) };
        let &last = columns.names.last().ok_or("its table has no column under `names`")?;
        // A table is somebody's list of goods, so the name goes into the value's own row if that has room.
        for record in records(source, self.start, self.separator) {
            if !self.row(&record, source).is_ok_and(|row| row.is_some_and(|(own, _)| own == value)) {
                continue;
            }
            let mut cells: Vec<_> = record.fields.iter().map(str::to_owned).collect();
            cells.resize(cells.len().max(columns.headings.len()), String::new());
            match (columns.names.iter().find(|&&at| cells[at].trim().is_empty()), &self.split) {
                (_, Some(split)) if !cells[last].trim().is_empty() => cells[last].extend([split, name]),
                (_, Some(_)) => cells[last] = name.to_owned(),
                (Some(&empty), None) => cells[empty] = name.to_owned(),
                (None, None) => continue,
            }
            return Ok([&source[..record.at.start], &self.line(&cells), &source[record.at.end..]].concat());
        }
        let mut cells = vec![""; columns.headings.len()];
        (cells[last], cells[columns.value]) = (name, value);
        Ok(self.with_row(source, &cells))
    }

    fn with_row(&self, source: &str, cells: &[&str]) -> String {
        let line_end = ["\r\n", "\n", "\r"].into_iter().find(|end| source.contains(end)).unwrap_or("\n");
        let gap = if source.ends_with(['\r', '\n']) { "" } else { line_end };
        [source, gap, &self.line(cells), line_end].concat()
    }

    fn line(&self, cells: &[impl AsRef<[u8]>]) -> String {
        let mut writer = WriterBuilder::new().delimiter(self.separator).from_writer(Vec::new());
        writer.write_record(cells).expect("memory takes any write");
        let bytes = writer.into_inner().expect("memory takes any write");
        String::from_utf8_lossy(&bytes).trim_end_matches('\n').to_owned()
    }
}
