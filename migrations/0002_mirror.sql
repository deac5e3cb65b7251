-- The mirror: regulation text, and the dates on which it is known to have been in force.

CREATE TABLE regulation_texts (
    digest text PRIMARY KEY,
    part text NOT NULL,
    heading text NOT NULL,
    sections integer NOT NULL,
    body text NOT NULL  -- the parsed part as JSON, so that a stored hit means the same paragraph after an upgrade
);

CREATE TABLE regulation_copies (
    part text NOT NULL,
    obtained_for date NOT NULL,
    source text NOT NULL CHECK (source IN ('ecfr', 'import')),
    digest text NOT NULL REFERENCES regulation_texts,
    first_day date NOT NULL,
    last_day date NOT NULL,
    latest_at timestamptz,  -- when the eCFR last confirmed this as its latest text
    PRIMARY KEY (part, obtained_for, source),
    CHECK (obtained_for BETWEEN first_day AND last_day)
);

CREATE TABLE regulation_histories (
    part text PRIMARY KEY,
    through date NOT NULL,
    versions jsonb NOT NULL
);

CREATE TABLE regulation_titles (
    title integer PRIMARY KEY,
    latest date,  -- null for a reserved title
    checked_at timestamptz NOT NULL DEFAULT now()
);
