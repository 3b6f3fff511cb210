<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ t.language }}">
<id>{{ urn() }}</id>
<title>{{ t("releases.feed-title") }}</title>
<subtitle>{{ t("frame.primer" if is_primer else "releases.lede") }}</subtitle>
<updated>{{ updated }}T00:00:00Z</updated>
<author><name>Arbitre</name></author>
<link rel="self" type="application/atom+xml" href="{{ folder }}feed.xml"/>
<link rel="alternate" type="text/html" href="{{ folder }}index.html"/>
{% for release in releases %}
<entry>
<id>{{ urn(release.id) }}</id>
<title>{{ history.release_title(t, release.previous, release.id, release.missing) }}{% if release.set_code and not release.missing %} ({{ release.set_code }}){% endif %}</title>
<updated>{{ release.id }}T00:00:00Z</updated>
<link rel="alternate" type="text/html" href="{{ folder }}{{ release.id }}.html"/>
<summary>{% for name, count in release.counts.items() %}{{ t("diff.count-" ~ name, count=count) }}{{ "." if loop.last else ", " }}{% else %}{{ t("diff.no-substance") }}{% endfor %}{% if release.missing %} {{ history.gap(t, release.missing, "changes") }}{% endif %}</summary>
</entry>
{% endfor %}
</feed>
