<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ t.language }}">
<id>{{ urn() }}</id>
<title>{{ t("releases.feed-title") }}</title>
<subtitle>{{ t("frame.primer" if is_primer else "releases.lede") }}</subtitle>
<updated>{{ updated }}T00:00:00Z</updated>
<author><name>Arbitre</name></author>
<link rel="self" type="application/atom+xml" href="{{ folder }}feed.xml"/>
<link rel="alternate" type="text/html" href="{{ folder }}index.html"/>
{% for sheet in sheets %}
{% set release = sheet.release %}
<entry>
<id>{{ urn(release.id) }}</id>
<title>{{ history.release_title(t, release.previous, release.id, release.missing) }}{% if release.set_code and not release.missing %} ({{ release.set_code }}){% endif %}</title>
<updated>{{ release.id }}T00:00:00Z</updated>
<link rel="alternate" type="text/html" href="{{ folder }}{{ release.id }}.html"/>
<summary>{{ summary(sheet) }}</summary>
{% if loop.index <= most_quoted %}
<content type="html">{% filter forceescape %}{% include "parts/feed-entry.html" %}{% endfilter %}</content>
{% endif %}
</entry>
{% endfor %}
</feed>
