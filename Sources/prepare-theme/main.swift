import OutlineSite

print(try PreparedTheme.source())
