#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// An identifier, a keyword or a number.
    Word(&'a str),
    /// Between the quotes, with escapes still in place.
    Quoted(&'a str),
    Symbol(char),
    End,
}

impl std::fmt::Display for Token<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Word(text) | Self::Quoted(text) => write!(out, "\"{}\"", text.escape_debug()),
            Self::Symbol(symbol) => write!(out, "\"{}\"", symbol.escape_debug()),
            Self::End => out.write_str("the end of the file"),
        }
    }
}

/// Each token with its line, ending in `End`; or the line of something that is never closed.
pub(super) fn tokens(text: &str) -> Result<Vec<(Token<'_>, usize)>, (usize, &'static str)> {
    let in_word = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'-' | b'+');
    let mut rest = text.trim_start_matches('\u{feff}');
    let mut line = 1;
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let (length, token) = if first == '#' || rest.starts_with("//") {
            (rest.find(['\n', '\r']).unwrap_or(rest.len()), None)
        } else if let Some(comment) = rest.strip_prefix("/*") {
            (comment.find("*/").ok_or((line, "this comment is never closed"))? + 4, None)
        } else if matches!(first, '"' | '\'') {
            let end = closing_quote(&rest[1..], first).ok_or((line, "this string is never closed"))?;
            (end + 2, Some(Token::Quoted(&rest[1..=end])))
        } else if in_word(rest.as_bytes()[0]) {
            let end = rest.bytes().position(|byte| !in_word(byte)).unwrap_or(rest.len());
            (end, Some(Token::Word(&rest[..end])))
        } else {
            (first.len_utf8(), (!first.is_whitespace()).then_some(Token::Symbol(first)))
        };
        tokens.extend(token.map(|token| (token, line)));
        if !matches!(token, Some(Token::Word(_) | Token::Symbol(_))) {
            line += (0..length).filter(|at| ends_line(&rest.as_bytes()[*at..])).count();
        }
        rest = &rest[length..];
    }
    tokens.push((Token::End, line));
    Ok(tokens)
}

/// Of CR LF, only the LF counts.
fn ends_line(rest: &[u8]) -> bool {
    rest.starts_with(b"\n") || (rest.starts_with(b"\r") && !rest.starts_with(b"\r\n"))
}

fn closing_quote(text: &str, quote: char) -> Option<usize> {
    let mut escaped = false;
    text.find(|c| {
        let closes = c == quote && !escaped;
        escaped = c == '\\' && !escaped;
        closes
    })
}

pub(super) fn unescape(quoted: &str) -> String {
    let mut chars = quoted.chars();
    let next = || match chars.next()? {
        '\\' => chars.next().map(|c| match c {
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            other => other,
        }),
        plain => Some(plain),
    };
    std::iter::from_fn(next).collect()
}
