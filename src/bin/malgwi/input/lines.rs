//! Lines of any encoding, each of bounded length, in batches that never wait for more input.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

const BUFFER_BYTES: usize = 256 << 10;
const BATCH_LINES: usize = 4096;

pub struct Line {
    pub number: usize,
    pub text: Result<String, LineFault>,
}

#[derive(Debug, thiserror::Error)]
pub enum LineFault {
    #[error("the line is longer than {0} bytes; --max-line raises the limit")]
    TooLong(usize),
    #[error("the line is not valid {0}; name its encoding with --encoding (cp949 for Korean Windows)")]
    Undecodable(&'static str),
}

impl LineFault {
    pub fn code(&self) -> &'static str {
        match self {
            Self::TooLong(_) => "too_long",
            Self::Undecodable(_) => "bad_encoding",
        }
    }
}

pub struct Lines<'a> {
    reader: BufReader<Box<dyn Read + 'a>>,
    encoding: &'static Encoding,
    max_bytes: usize,
    count: usize,
    has_line_feeds: bool,
}

impl<'a> Lines<'a> {
    pub fn new(mut source: impl BufRead + 'a, named: Option<&'static Encoding>, max_bytes: usize) -> io::Result<Self> {
        let marked = Encoding::for_bom(source.fill_buf()?).map(|(encoding, _)| encoding);
        let encoding = marked.or(named).unwrap_or(encoding_rs::UTF_8);
        // Plain UTF-8 skips the decoder, which holds back a short first line to look for a BOM.
        let decoded: Box<dyn Read> = if marked.is_none() && encoding == encoding_rs::UTF_8 {
            Box::new(source)
        } else {
            let transcoded = Some(encoding).filter(|&encoding| encoding != encoding_rs::UTF_8);
            Box::new(
                DecodeReaderBytesBuilder::new().encoding(transcoded).utf8_passthru(true).strip_bom(true).build(source),
            )
        };
        Ok(Self {
            reader: BufReader::with_capacity(BUFFER_BYTES, decoded),
            encoding,
            max_bytes,
            count: 0,
            has_line_feeds: false,
        })
    }

    /// Waits for one line, and adds those that have arrived with it. So a program at the other end
    /// of a pipe is answered at once, and a file is answered in large writes.
    pub fn next_batch(&mut self) -> io::Result<Option<Vec<Line>>> {
        let mut batch = Vec::new();
        while batch.is_empty() || (batch.len() < BATCH_LINES && self.reader.buffer().contains(&b'\n')) {
            let Some(line) = self.next_line()? else { break };
            batch.push(line);
        }
        // Old Mac programs end lines with a lone CR. Among line feeds, one is part of a message.
        if let ([Line { text: Ok(all), .. }], false) = (&batch[..], self.has_line_feeds) {
            batch =
                (1..).zip(all.split('\r')).map(|(number, text)| Line { number, text: Ok(text.to_owned()) }).collect();
        }
        Ok(Some(batch).filter(|batch| !batch.is_empty()))
    }

    fn next_line(&mut self) -> io::Result<Option<Line>> {
        let mut bytes = Vec::new();
        let with_line_end = (self.max_bytes as u64).saturating_add(2);
        if self.reader.by_ref().take(with_line_end).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let ended = bytes.pop_if(|last| *last == b'\n').is_some();
        self.has_line_feeds |= ended;
        if !ended && bytes.len() as u64 == with_line_end {
            self.reader.skip_until(b'\n')?;
        } else {
            bytes.pop_if(|last| *last == b'\r');
        }
        self.count += 1;
        Ok(Some(Line { number: self.count, text: self.text(bytes) }))
    }

    fn text(&self, bytes: Vec<u8>) -> Result<String, LineFault> {
        if bytes.len() > self.max_bytes {
            return Err(LineFault::TooLong(self.max_bytes));
        }
        // The decoder marks what it cannot read, and does not fail.
        let intact = |text: &String| self.encoding == encoding_rs::UTF_8 || !text.contains(char::REPLACEMENT_CHARACTER);
        String::from_utf8(bytes).ok().filter(intact).ok_or(LineFault::Undecodable(self.encoding.name()))
    }
}
