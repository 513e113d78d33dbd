<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <url><loc>https://example.org/tides/</loc></url>
  <url><loc>https://example.org/tides/guide/gear.html</loc></url>
  <url><loc>https://example.org/tides/guide/Low%20water.html</loc></url>
  <url><loc>https://example.org/tides/birds.html</loc></url>
</urlset>
