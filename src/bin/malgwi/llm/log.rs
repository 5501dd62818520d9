//! The file of `--log`, which other processes may append to as well.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use crate::failure::Failure;

pub struct Log {
    file: File,
    /// To see how the file ends. Absent for a pipe, and for a file that may only be written.
    reader: Option<File>,
}

impl Log {
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let file = options.create(true).append(true).open(path);
        let file =
            file.map_err(|error| Failure::refused(format!("cannot open the log {}: {error}", path.display())))?;
        let is_regular = file.metadata().is_ok_and(|metadata| metadata.is_file());
        Ok(Self { file, reader: is_regular.then(|| File::open(path).ok()).flatten() })
    }

    /// In one write, so that the lines of several processes do not mingle.
    pub fn append(&mut self, line: &str) -> io::Result<()> {
        let line_break = if self.is_torn() { "\n" } else { "" };
        self.file.write_all([line_break, line].concat().as_bytes())
    }

    /// Whether the last line lacks its end, as after a crash or on a full disk.
    fn is_torn(&mut self) -> bool {
        let mut last = [0];
        let read = |reader: &mut File| reader.seek(SeekFrom::End(-1)).and_then(|_| reader.read_exact(&mut last)).ok();
        self.reader.as_mut().and_then(read).is_some() && last != *b"\n"
    }
}
