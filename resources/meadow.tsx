<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" tiledversion="1.10.2" name="meadow" tilewidth="16" tileheight="16" tilecount="4544" columns="64">
 <image source="meadow.png" width="1024" height="1136" />
 <tile id="1555">
  <animation>
   <frame tileid="1555" duration="240" />
   <frame tileid="1556" duration="240" />
   <frame tileid="1557" duration="240" />
   <frame tileid="1558" duration="240" />
  </animation>
 </tile>
 <tile id="1559">
  <animation>
   <frame tileid="1559" duration="240" />
   <frame tileid="1560" duration="240" />
   <frame tileid="1561" duration="240" />
   <frame tileid="1562" duration="240" />
  </animation>
 </tile>
 <tile id="1563">
  <animation>
   <frame tileid="1563" duration="240" />
   <frame tileid="1564" duration="240" />
   <frame tileid="1565" duration="240" />
   <frame tileid="1566" duration="240" />
  </animation>
 </tile>
 <tile id="1567">
  <animation>
   <frame tileid="1567" duration="240" />
   <frame tileid="1568" duration="240" />
   <frame tileid="1569" duration="240" />
   <frame tileid="1570" duration="240" />
  </animation>
 </tile>
 <tile id="1571">
  <animation>
   <frame tileid="1571" duration="240" />
   <frame tileid="1572" duration="240" />
   <frame tileid="1573" duration="240" />
   <frame tileid="1574" duration="240" />
  </animation>
 </tile>
 <tile id="1576">
  <animation>
   <frame tileid="1576" duration="240" />
   <frame tileid="1577" duration="240" />
   <frame tileid="1578" duration="240" />
   <frame tileid="1579" duration="240" />
  </animation>
 </tile>
 <tile id="1580">
  <animation>
   <frame tileid="1580" duration="240" />
   <frame tileid="1581" duration="240" />
   <frame tileid="1582" duration="240" />
   <frame tileid="1583" duration="240" />
  </animation>
 </tile>
 <tile id="1585">
  <animation>
   <frame tileid="1585" duration="240" />
   <frame tileid="1586" duration="240" />
   <frame tileid="1587" duration="240" />
   <frame tileid="1588" duration="240" />
  </animation>
 </tile>
 <tile id="1589">
  <animation>
   <frame tileid="1589" duration="240" />
   <frame tileid="1590" duration="240" />
   <frame tileid="1591" duration="240" />
   <frame tileid="1592" duration="240" />
  </animation>
 </tile>
 <tile id="1593">
  <animation>
   <frame tileid="1593" duration="240" />
   <frame tileid="1594" duration="240" />
   <frame tileid="1595" duration="240" />
   <frame tileid="1596" duration="240" />
  </animation>
 </tile>
 <tile id="1597">
  <animation>
   <frame tileid="1597" duration="240" />
   <frame tileid="1598" duration="240" />
   <frame tileid="1599" duration="240" />
   <frame tileid="1600" duration="240" />
  </animation>
 </tile>
 <tile id="1601">
  <animation>
   <frame tileid="1601" duration="240" />
   <frame tileid="1602" duration="240" />
   <frame tileid="1603" duration="240" />
   <frame tileid="1604" duration="240" />
  </animation>
 </tile>
 <tile id="1605">
  <animation>
   <frame tileid="1605" duration="240" />
   <frame tileid="1606" duration="240" />
   <frame tileid="1607" duration="240" />
   <frame tileid="1608" duration="240" />
  </animation>
 </tile>
 <tile id="1609">
  <animation>
   <frame tileid="1609" duration="240" />
   <frame tileid="1610" duration="240" />
   <frame tileid="1611" duration="240" />
   <frame tileid="1612" duration="240" />
  </animation>
 </tile>
 <tile id="1613">
  <animation>
   <frame tileid="1613" duration="240" />
   <frame tileid="1614" duration="240" />
   <frame tileid="1615" duration="240" />
   <frame tileid="1616" duration="240" />
  </animation>
 </tile>
 <tile id="1617">
  <animation>
   <frame tileid="1617" duration="240" />
   <frame tileid="1618" duration="240" />
   <frame tileid="1619" duration="240" />
   <frame tileid="1620" duration="240" />
  </animation>
 </tile>
 <tile id="1621">
  <animation>
   <frame tileid="1621" duration="240" />
   <frame tileid="1622" duration="240" />
   <frame tileid="1623" duration="240" />
   <frame tileid="1624" duration="240" />
  </animation>
 </tile>
 <tile id="1625">
  <animation>
   <frame tileid="1625" duration="240" />
   <frame tileid="1626" duration="240" />
   <frame tileid="1627" duration="240" />
   <frame tileid="1628" duration="240" />
  </animation>
 </tile>
 <tile id="1629">
  <animation>
   <frame tileid="1629" duration="240" />
   <frame tileid="1630" duration="240" />
   <frame tileid="1631" duration="240" />
   <frame tileid="1632" duration="240" />
  </animation>
 </tile>
 <tile id="1633">
  <animation>
   <frame tileid="1633" duration="240" />
   <frame tileid="1634" duration="240" />
   <frame tileid="1635" duration="240" />
   <frame tileid="1636" duration="240" />
  </animation>
 </tile>
 <tile id="1637">
  <animation>
   <frame tileid="1637" duration="240" />
   <frame tileid="1638" duration="240" />
   <frame tileid="1639" duration="240" />
   <frame tileid="1640" duration="240" />
  </animation>
 </tile>
 <tile id="1641">
  <animation>
   <frame tileid="1641" duration="240" />
   <frame tileid="1642" duration="240" />
   <frame tileid="1643" duration="240" />
   <frame tileid="1644" duration="240" />
  </animation>
 </tile>
 <tile id="1645">
  <animation>
   <frame tileid="1645" duration="240" />
   <frame tileid="1646" duration="240" />
   <frame tileid="1647" duration="240" />
   <frame tileid="1648" duration="240" />
  </animation>
 </tile>
 <tile id="1649">
  <animation>
   <frame tileid="1649" duration="240" />
   <frame tileid="1650" duration="240" />
   <frame tileid="1651" duration="240" />
   <frame tileid="1652" duration="240" />
  </animation>
 </tile>
 <tile id="1653">
  <animation>
   <frame tileid="1653" duration="240" />
   <frame tileid="1654" duration="240" />
   <frame tileid="1655" duration="240" />
   <frame tileid="1656" duration="240" />
  </animation>
 </tile>
 <tile id="1657">
  <animation>
   <frame tileid="1657" duration="240" />
   <frame tileid="1658" duration="240" />
   <frame tileid="1659" duration="240" />
   <frame tileid="1660" duration="240" />
  </animation>
 </tile>
 <tile id="1662">
  <animation>
   <frame tileid="1662" duration="240" />
   <frame tileid="1663" duration="240" />
   <frame tileid="1664" duration="240" />
   <frame tileid="1665" duration="240" />
  </animation>
 </tile>
 <tile id="1666">
  <animation>
   <frame tileid="1666" duration="240" />
   <frame tileid="1667" duration="240" />
   <frame tileid="1668" duration="240" />
   <frame tileid="1669" duration="240" />
  </animation>
 </tile>
 <tile id="1670">
  <animation>
   <frame tileid="1670" duration="240" />
   <frame tileid="1671" duration="240" />
   <frame tileid="1672" duration="240" />
   <frame tileid="1673" duration="240" />
  </animation>
 </tile>
 <tile id="1674">
  <animation>
   <frame tileid="1674" duration="240" />
   <frame tileid="1675" duration="240" />
   <frame tileid="1676" duration="240" />
   <frame tileid="1677" duration="240" />
  </animation>
 </tile>
 <tile id="1678">
  <animation>
   <frame tileid="1678" duration="240" />
   <frame tileid="1679" duration="240" />
   <frame tileid="1680" duration="240" />
   <frame tileid="1681" duration="240" />
  </animation>
 </tile>
 <tile id="1682">
  <animation>
   <frame tileid="1682" duration="240" />
   <frame tileid="1683" duration="240" />
   <frame tileid="1684" duration="240" />
   <frame tileid="1685" duration="240" />
  </animation>
 </tile>
 <tile id="1686">
  <animation>
   <frame tileid="1686" duration="240" />
   <frame tileid="1687" duration="240" />
   <frame tileid="1688" duration="240" />
   <frame tileid="1689" duration="240" />
  </animation>
 </tile>
 <tile id="1690">
  <animation>
   <frame tileid="1690" duration="240" />
   <frame tileid="1691" duration="240" />
   <frame tileid="1692" duration="240" />
   <frame tileid="1693" duration="240" />
  </animation>
 </tile>
 <tile id="1694">
  <animation>
   <frame tileid="1694" duration="240" />
   <frame tileid="1695" duration="240" />
   <frame tileid="1696" duration="240" />
   <frame tileid="1697" duration="240" />
  </animation>
 </tile>
 <tile id="1698">
  <animation>
   <frame tileid="1698" duration="240" />
   <frame tileid="1699" duration="240" />
   <frame tileid="1700" duration="240" />
   <frame tileid="1701" duration="240" />
  </animation>
 </tile>
 <tile id="1702">
  <animation>
   <frame tileid="1702" duration="240" />
   <frame tileid="1703" duration="240" />
   <frame tileid="1704" duration="240" />
   <frame tileid="1705" duration="240" />
  </animation>
 </tile>
 <tile id="1706">
  <animation>
   <frame tileid="1706" duration="240" />
   <frame tileid="1707" duration="240" />
   <frame tileid="1708" duration="240" />
   <frame tileid="1709" duration="240" />
  </animation>
 </tile>
 <tile id="1710">
  <animation>
   <frame tileid="1710" duration="240" />
   <frame tileid="1711" duration="240" />
   <frame tileid="1712" duration="240" />
   <frame tileid="1713" duration="240" />
  </animation>
 </tile>
 <tile id="1714">
  <animation>
   <frame tileid="1714" duration="240" />
   <frame tileid="1715" duration="240" />
   <frame tileid="1716" duration="240" />
   <frame tileid="1717" duration="240" />
  </animation>
 </tile>
 <tile id="1718">
  <animation>
   <frame tileid="1718" duration="240" />
   <frame tileid="1719" duration="240" />
   <frame tileid="1720" duration="240" />
   <frame tileid="1721" duration="240" />
  </animation>
 </tile>
 <tile id="1722">
  <animation>
   <frame tileid="1722" duration="240" />
   <frame tileid="1723" duration="240" />
   <frame tileid="1724" duration="240" />
   <frame tileid="1725" duration="240" />
  </animation>
 </tile>
 <tile id="1726">
  <animation>
   <frame tileid="1726" duration="240" />
   <frame tileid="1727" duration="240" />
   <frame tileid="1728" duration="240" />
   <frame tileid="1729" duration="240" />
  </animation>
 </tile>
 <tile id="1730">
  <animation>
   <frame tileid="1730" duration="240" />
   <frame tileid="1731" duration="240" />
   <frame tileid="1732" duration="240" />
   <frame tileid="1733" duration="240" />
  </animation>
 </tile>
 <tile id="1734">
  <animation>
   <frame tileid="1734" duration="240" />
   <frame tileid="1735" duration="240" />
   <frame tileid="1736" duration="240" />
   <frame tileid="1737" duration="240" />
  </animation>
 </tile>
 <tile id="1738">
  <animation>
   <frame tileid="1738" duration="240" />
   <frame tileid="1739" duration="240" />
   <frame tileid="1740" duration="240" />
   <frame tileid="1741" duration="240" />
  </animation>
 </tile>
 <tile id="1742">
  <animation>
   <frame tileid="1742" duration="240" />
   <frame tileid="1743" duration="240" />
   <frame tileid="1744" duration="240" />
   <frame tileid="1745" duration="240" />
  </animation>
 </tile>
 <tile id="1746">
  <animation>
   <frame tileid="1746" duration="240" />
   <frame tileid="1747" duration="240" />
   <frame tileid="1748" duration="240" />
   <frame tileid="1749" duration="240" />
  </animation>
 </tile>
 <tile id="1750">
  <animation>
   <frame tileid="1750" duration="240" />
   <frame tileid="1751" duration="240" />
   <frame tileid="1752" duration="240" />
   <frame tileid="1753" duration="240" />
  </animation>
 </tile>
 <tile id="1754">
  <animation>
   <frame tileid="1754" duration="240" />
   <frame tileid="1755" duration="240" />
   <frame tileid="1756" duration="240" />
   <frame tileid="1757" duration="240" />
  </animation>
 </tile>
 <tile id="1758">
  <animation>
   <frame tileid="1758" duration="240" />
   <frame tileid="1759" duration="240" />
   <frame tileid="1760" duration="240" />
   <frame tileid="1761" duration="240" />
  </animation>
 </tile>
 <tile id="1762">
  <animation>
   <frame tileid="1762" duration="240" />
   <frame tileid="1763" duration="240" />
   <frame tileid="1764" duration="240" />
   <frame tileid="1765" duration="240" />
  </animation>
 </tile>
 <tile id="1766">
  <animation>
   <frame tileid="1766" duration="240" />
   <frame tileid="1767" duration="240" />
   <frame tileid="1768" duration="240" />
   <frame tileid="1769" duration="240" />
  </animation>
 </tile>
 <tile id="1770">
  <animation>
   <frame tileid="1770" duration="240" />
   <frame tileid="1771" duration="240" />
   <frame tileid="1772" duration="240" />
   <frame tileid="1773" duration="240" />
  </animation>
 </tile>
 <tile id="1774">
  <animation>
   <frame tileid="1774" duration="240" />
   <frame tileid="1775" duration="240" />
   <frame tileid="1776" duration="240" />
   <frame tileid="1777" duration="240" />
  </animation>
 </tile>
 <tile id="1778">
  <animation>
   <frame tileid="1778" duration="240" />
   <frame tileid="1779" duration="240" />
   <frame tileid="1780" duration="240" />
   <frame tileid="1781" duration="240" />
  </animation>
 </tile>
 <tile id="1782">
  <animation>
   <frame tileid="1782" duration="240" />
   <frame tileid="1783" duration="240" />
   <frame tileid="1784" duration="240" />
   <frame tileid="1785" duration="240" />
  </animation>
 </tile>
 <tile id="1786">
  <animation>
   <frame tileid="1786" duration="240" />
   <frame tileid="1787" duration="240" />
   <frame tileid="1788" duration="240" />
   <frame tileid="1789" duration="240" />
  </animation>
 </tile>
 <tile id="1790">
  <animation>
   <frame tileid="1790" duration="240" />
   <frame tileid="1791" duration="240" />
   <frame tileid="1792" duration="240" />
   <frame tileid="1793" duration="240" />
  </animation>
 </tile>
 <tile id="1794">
  <animation>
   <frame tileid="1794" duration="240" />
   <frame tileid="1795" duration="240" />
   <frame tileid="1796" duration="240" />
   <frame tileid="1797" duration="240" />
  </animation>
 </tile>
 <tile id="1798">
  <animation>
   <frame tileid="1798" duration="240" />
   <frame tileid="1799" duration="240" />
   <frame tileid="1800" duration="240" />
   <frame tileid="1801" duration="240" />
  </animation>
 </tile>
 <tile id="1802">
  <animation>
   <frame tileid="1802" duration="240" />
   <frame tileid="1803" duration="240" />
   <frame tileid="1804" duration="240" />
   <frame tileid="1805" duration="240" />
  </animation>
 </tile>
 <tile id="1806">
  <animation>
   <frame tileid="1806" duration="240" />
   <frame tileid="1807" duration="240" />
   <frame tileid="1808" duration="240" />
   <frame tileid="1809" duration="240" />
  </animation>
 </tile>
 <tile id="1810">
  <animation>
   <frame tileid="1810" duration="240" />
   <frame tileid="1811" duration="240" />
   <frame tileid="1812" duration="240" />
   <frame tileid="1813" duration="240" />
  </animation>
 </tile>
 <tile id="1814">
  <animation>
   <frame tileid="1814" duration="240" />
   <frame tileid="1815" duration="240" />
   <frame tileid="1816" duration="240" />
   <frame tileid="1817" duration="240" />
  </animation>
 </tile>
 <tile id="1818">
  <animation>
   <frame tileid="1818" duration="240" />
   <frame tileid="1819" duration="240" />
   <frame tileid="1820" duration="240" />
   <frame tileid="1821" duration="240" />
  </animation>
 </tile>
 <tile id="1822">
  <animation>
   <frame tileid="1822" duration="240" />
   <frame tileid="1823" duration="240" />
   <frame tileid="1824" duration="240" />
   <frame tileid="1825" duration="240" />
  </animation>
 </tile>
 <tile id="1826">
  <animation>
   <frame tileid="1826" duration="240" />
   <frame tileid="1827" duration="240" />
   <frame tileid="1828" duration="240" />
   <frame tileid="1829" duration="240" />
  </animation>
 </tile>
 <tile id="1830">
  <animation>
   <frame tileid="1830" duration="240" />
   <frame tileid="1831" duration="240" />
   <frame tileid="1832" duration="240" />
   <frame tileid="1833" duration="240" />
  </animation>
 </tile>
 <tile id="1834">
  <animation>
   <frame tileid="1834" duration="240" />
   <frame tileid="1834" duration="240" />
   <frame tileid="1835" duration="240" />
   <frame tileid="1835" duration="240" />
  </animation>
 </tile>
 <tile id="1836">
  <animation>
   <frame tileid="1836" duration="240" />
   <frame tileid="1837" duration="240" />
   <frame tileid="1838" duration="240" />
   <frame tileid="1839" duration="240" />
  </animation>
 </tile>
 <tile id="1840">
  <animation>
   <frame tileid="1840" duration="240" />
   <frame tileid="1841" duration="240" />
   <frame tileid="1842" duration="240" />
   <frame tileid="1843" duration="240" />
  </animation>
 </tile>
 <tile id="1844">
  <animation>
   <frame tileid="1844" duration="240" />
   <frame tileid="1845" duration="240" />
   <frame tileid="1846" duration="240" />
   <frame tileid="1847" duration="240" />
  </animation>
 </tile>
 <tile id="1848">
  <animation>
   <frame tileid="1848" duration="240" />
   <frame tileid="1849" duration="240" />
   <frame tileid="1850" duration="240" />
   <frame tileid="1851" duration="240" />
  </animation>
 </tile>
 <tile id="1852">
  <animation>
   <frame tileid="1852" duration="240" />
   <frame tileid="1853" duration="240" />
   <frame tileid="1854" duration="240" />
   <frame tileid="1855" duration="240" />
  </animation>
 </tile>
 <tile id="1856">
  <animation>
   <frame tileid="1856" duration="240" />
   <frame tileid="1857" duration="240" />
   <frame tileid="1858" duration="240" />
   <frame tileid="1859" duration="240" />
  </animation>
 </tile>
 <tile id="1860">
  <animation>
   <frame tileid="1860" duration="240" />
   <frame tileid="1861" duration="240" />
   <frame tileid="1861" duration="240" />
   <frame tileid="1860" duration="240" />
  </animation>
 </tile>
 <tile id="1862">
  <animation>
   <frame tileid="1862" duration="240" />
   <frame tileid="1863" duration="240" />
   <frame tileid="1864" duration="240" />
   <frame tileid="1865" duration="240" />
  </animation>
 </tile>
 <tile id="1866">
  <animation>
   <frame tileid="1866" duration="240" />
   <frame tileid="1867" duration="240" />
   <frame tileid="1868" duration="240" />
   <frame tileid="1869" duration="240" />
  </animation>
 </tile>
 <tile id="1870">
  <animation>
   <frame tileid="1870" duration="240" />
   <frame tileid="1871" duration="240" />
   <frame tileid="1872" duration="240" />
   <frame tileid="1873" duration="240" />
  </animation>
 </tile>
 <tile id="1874">
  <animation>
   <frame tileid="1874" duration="240" />
   <frame tileid="1875" duration="240" />
   <frame tileid="1876" duration="240" />
   <frame tileid="1877" duration="240" />
  </animation>
 </tile>
 <tile id="1878">
  <animation>
   <frame tileid="1878" duration="240" />
   <frame tileid="1879" duration="240" />
   <frame tileid="1880" duration="240" />
   <frame tileid="1881" duration="240" />
  </animation>
 </tile>
 <tile id="1882">
  <animation>
   <frame tileid="1882" duration="240" />
   <frame tileid="1883" duration="240" />
   <frame tileid="1884" duration="240" />
   <frame tileid="1885" duration="240" />
  </animation>
 </tile>
 <tile id="1886">
  <animation>
   <frame tileid="1886" duration="240" />
   <frame tileid="1887" duration="240" />
   <frame tileid="1888" duration="240" />
   <frame tileid="1889" duration="240" />
  </animation>
 </tile>
 <tile id="1890">
  <animation>
   <frame tileid="1890" duration="240" />
   <frame tileid="1891" duration="240" />
   <frame tileid="1892" duration="240" />
   <frame tileid="1893" duration="240" />
  </animation>
 </tile>
 <tile id="1894">
  <animation>
   <frame tileid="1894" duration="240" />
   <frame tileid="1895" duration="240" />
   <frame tileid="1896" duration="240" />
   <frame tileid="1897" duration="240" />
  </animation>
 </tile>
 <tile id="1898">
  <animation>
   <frame tileid="1898" duration="240" />
   <frame tileid="1899" duration="240" />
   <frame tileid="1900" duration="240" />
   <frame tileid="1901" duration="240" />
  </animation>
 </tile>
 <tile id="1902">
  <animation>
   <frame tileid="1902" duration="240" />
   <frame tileid="1903" duration="240" />
   <frame tileid="1904" duration="240" />
   <frame tileid="1905" duration="240" />
  </animation>
 </tile>
 <tile id="1906">
  <animation>
   <frame tileid="1906" duration="240" />
   <frame tileid="1907" duration="240" />
   <frame tileid="1908" duration="240" />
   <frame tileid="1909" duration="240" />
  </animation>
 </tile>
 <tile id="1910">
  <animation>
   <frame tileid="1910" duration="240" />
   <frame tileid="1911" duration="240" />
   <frame tileid="1912" duration="240" />
   <frame tileid="1913" duration="240" />
  </animation>
 </tile>
 <tile id="1914">
  <animation>
   <frame tileid="1914" duration="240" />
   <frame tileid="1915" duration="240" />
   <frame tileid="1916" duration="240" />
   <frame tileid="1917" duration="240" />
  </animation>
 </tile>
 <tile id="1918">
  <animation>
   <frame tileid="1918" duration="240" />
   <frame tileid="1919" duration="240" />
   <frame tileid="1920" duration="240" />
   <frame tileid="1921" duration="240" />
  </animation>
 </tile>
 <tile id="1922">
  <animation>
   <frame tileid="1922" duration="240" />
   <frame tileid="1923" duration="240" />
   <frame tileid="1924" duration="240" />
   <frame tileid="1925" duration="240" />
  </animation>
 </tile>
 <tile id="1926">
  <animation>
   <frame tileid="1926" duration="240" />
   <frame tileid="1927" duration="240" />
   <frame tileid="1928" duration="240" />
   <frame tileid="1929" duration="240" />
  </animation>
 </tile>
 <tile id="1930">
  <animation>
   <frame tileid="1930" duration="240" />
   <frame tileid="1931" duration="240" />
   <frame tileid="1932" duration="240" />
   <frame tileid="1933" duration="240" />
  </animation>
 </tile>
 <tile id="1934">
  <animation>
   <frame tileid="1934" duration="240" />
   <frame tileid="1935" duration="240" />
   <frame tileid="1936" duration="240" />
   <frame tileid="1937" duration="240" />
  </animation>
 </tile>
 <tile id="1938">
  <animation>
   <frame tileid="1938" duration="240" />
   <frame tileid="1939" duration="240" />
   <frame tileid="1940" duration="240" />
   <frame tileid="1941" duration="240" />
  </animation>
 </tile>
 <tile id="1942">
  <animation>
   <frame tileid="1942" duration="240" />
   <frame tileid="1943" duration="240" />
   <frame tileid="1944" duration="240" />
   <frame tileid="1945" duration="240" />
  </animation>
 </tile>
 <tile id="1946">
  <animation>
   <frame tileid="1946" duration="240" />
   <frame tileid="1947" duration="240" />
   <frame tileid="1948" duration="240" />
   <frame tileid="1949" duration="240" />
  </animation>
 </tile>
 <tile id="1950">
  <animation>
   <frame tileid="1950" duration="240" />
   <frame tileid="1951" duration="240" />
   <frame tileid="1952" duration="240" />
   <frame tileid="1953" duration="240" />
  </animation>
 </tile>
 <tile id="1954">
  <animation>
   <frame tileid="1954" duration="240" />
   <frame tileid="1955" duration="240" />
   <frame tileid="1956" duration="240" />
   <frame tileid="1957" duration="240" />
  </animation>
 </tile>
 <tile id="1958">
  <animation>
   <frame tileid="1958" duration="240" />
   <frame tileid="1959" duration="240" />
   <frame tileid="1960" duration="240" />
   <frame tileid="1961" duration="240" />
  </animation>
 </tile>
 <tile id="1962">
  <animation>
   <frame tileid="1962" duration="240" />
   <frame tileid="1963" duration="240" />
   <frame tileid="1964" duration="240" />
   <frame tileid="1965" duration="240" />
  </animation>
 </tile>
 <tile id="1966">
  <animation>
   <frame tileid="1966" duration="240" />
   <frame tileid="1967" duration="240" />
   <frame tileid="1968" duration="240" />
   <frame tileid="1969" duration="240" />
  </animation>
 </tile>
 <tile id="1970">
  <animation>
   <frame tileid="1970" duration="240" />
   <frame tileid="1971" duration="240" />
   <frame tileid="1972" duration="240" />
   <frame tileid="1973" duration="240" />
  </animation>
 </tile>
 <tile id="1974">
  <animation>
   <frame tileid="1974" duration="240" />
   <frame tileid="1975" duration="240" />
   <frame tileid="1976" duration="240" />
   <frame tileid="1977" duration="240" />
  </animation>
 </tile>
 <tile id="1978">
  <animation>
   <frame tileid="1978" duration="240" />
   <frame tileid="1979" duration="240" />
   <frame tileid="1980" duration="240" />
   <frame tileid="1981" duration="240" />
  </animation>
 </tile>
 <tile id="1982">
  <animation>
   <frame tileid="1982" duration="240" />
   <frame tileid="1983" duration="240" />
   <frame tileid="1984" duration="240" />
   <frame tileid="1985" duration="240" />
  </animation>
 </tile>
 <tile id="1986">
  <animation>
   <frame tileid="1986" duration="240" />
   <frame tileid="1987" duration="240" />
   <frame tileid="1988" duration="240" />
   <frame tileid="1989" duration="240" />
  </animation>
 </tile>
 <tile id="1990">
  <animation>
   <frame tileid="1990" duration="240" />
   <frame tileid="1991" duration="240" />
   <frame tileid="1992" duration="240" />
   <frame tileid="1993" duration="240" />
  </animation>
 </tile>
 <tile id="1994">
  <animation>
   <frame tileid="1994" duration="240" />
   <frame tileid="1995" duration="240" />
   <frame tileid="1996" duration="240" />
   <frame tileid="1997" duration="240" />
  </animation>
 </tile>
 <tile id="1998">
  <animation>
   <frame tileid="1998" duration="240" />
   <frame tileid="1999" duration="240" />
   <frame tileid="2000" duration="240" />
   <frame tileid="2001" duration="240" />
  </animation>
 </tile>
 <tile id="2002">
  <animation>
   <frame tileid="2002" duration="240" />
   <frame tileid="2003" duration="240" />
   <frame tileid="2004" duration="240" />
   <frame tileid="2005" duration="240" />
  </animation>
 </tile>
 <tile id="2006">
  <animation>
   <frame tileid="2006" duration="240" />
   <frame tileid="2007" duration="240" />
   <frame tileid="2008" duration="240" />
   <frame tileid="2009" duration="240" />
  </animation>
 </tile>
 <tile id="2010">
  <animation>
   <frame tileid="2010" duration="240" />
   <frame tileid="2011" duration="240" />
   <frame tileid="2012" duration="240" />
   <frame tileid="2013" duration="240" />
  </animation>
 </tile>
 <tile id="2014">
  <animation>
   <frame tileid="2014" duration="240" />
   <frame tileid="2015" duration="240" />
   <frame tileid="2016" duration="240" />
   <frame tileid="2017" duration="240" />
  </animation>
 </tile>
 <tile id="2018">
  <animation>
   <frame tileid="2018" duration="240" />
   <frame tileid="2019" duration="240" />
   <frame tileid="2020" duration="240" />
   <frame tileid="2021" duration="240" />
  </animation>
 </tile>
 <tile id="2022">
  <animation>
   <frame tileid="2022" duration="240" />
   <frame tileid="2023" duration="240" />
   <frame tileid="2024" duration="240" />
   <frame tileid="2025" duration="240" />
  </animation>
 </tile>
 <tile id="2026">
  <animation>
   <frame tileid="2026" duration="240" />
   <frame tileid="2027" duration="240" />
   <frame tileid="2028" duration="240" />
   <frame tileid="2029" duration="240" />
  </animation>
 </tile>
 <tile id="2031">
  <animation>
   <frame tileid="2031" duration="240" />
   <frame tileid="2032" duration="240" />
   <frame tileid="2033" duration="240" />
   <frame tileid="2034" duration="240" />
  </animation>
 </tile>
 <tile id="2035">
  <animation>
   <frame tileid="2035" duration="240" />
   <frame tileid="2036" duration="240" />
   <frame tileid="2037" duration="240" />
   <frame tileid="2038" duration="240" />
  </animation>
 </tile>
 <tile id="2039">
  <animation>
   <frame tileid="2039" duration="240" />
   <frame tileid="2040" duration="240" />
   <frame tileid="2041" duration="240" />
   <frame tileid="2042" duration="240" />
  </animation>
 </tile>
 <tile id="2043">
  <animation>
   <frame tileid="2043" duration="240" />
   <frame tileid="2044" duration="240" />
   <frame tileid="2045" duration="240" />
   <frame tileid="2046" duration="240" />
  </animation>
 </tile>
 <tile id="2047">
  <animation>
   <frame tileid="2047" duration="240" />
   <frame tileid="2048" duration="240" />
   <frame tileid="2049" duration="240" />
   <frame tileid="2050" duration="240" />
  </animation>
 </tile>
 <tile id="2051">
  <animation>
   <frame tileid="2051" duration="240" />
   <frame tileid="2052" duration="240" />
   <frame tileid="2053" duration="240" />
   <frame tileid="2054" duration="240" />
  </animation>
 </tile>
 <tile id="2055">
  <animation>
   <frame tileid="2055" duration="240" />
   <frame tileid="2056" duration="240" />
   <frame tileid="2057" duration="240" />
   <frame tileid="2058" duration="240" />
  </animation>
 </tile>
 <tile id="2059">
  <animation>
   <frame tileid="2059" duration="240" />
   <frame tileid="2060" duration="240" />
   <frame tileid="2061" duration="240" />
   <frame tileid="2062" duration="240" />
  </animation>
 </tile>
 <tile id="2063">
  <animation>
   <frame tileid="2063" duration="240" />
   <frame tileid="2064" duration="240" />
   <frame tileid="2065" duration="240" />
   <frame tileid="2066" duration="240" />
  </animation>
 </tile>
 <tile id="2067">
  <animation>
   <frame tileid="2067" duration="240" />
   <frame tileid="2068" duration="240" />
   <frame tileid="2069" duration="240" />
   <frame tileid="2070" duration="240" />
  </animation>
 </tile>
 <tile id="2071">
  <animation>
   <frame tileid="2071" duration="240" />
   <frame tileid="2072" duration="240" />
   <frame tileid="2073" duration="240" />
   <frame tileid="2074" duration="240" />
  </animation>
 </tile>
 <tile id="2075">
  <animation>
   <frame tileid="2075" duration="240" />
   <frame tileid="2076" duration="240" />
   <frame tileid="2077" duration="240" />
   <frame tileid="2078" duration="240" />
  </animation>
 </tile>
 <tile id="2079">
  <animation>
   <frame tileid="2079" duration="240" />
   <frame tileid="2080" duration="240" />
   <frame tileid="2081" duration="240" />
   <frame tileid="2082" duration="240" />
  </animation>
 </tile>
 <tile id="2083">
  <animation>
   <frame tileid="2083" duration="240" />
   <frame tileid="2084" duration="240" />
   <frame tileid="2085" duration="240" />
   <frame tileid="2086" duration="240" />
  </animation>
 </tile>
 <tile id="2087">
  <animation>
   <frame tileid="2087" duration="240" />
   <frame tileid="2088" duration="240" />
   <frame tileid="2089" duration="240" />
   <frame tileid="2090" duration="240" />
  </animation>
 </tile>
 <tile id="2091">
  <animation>
   <frame tileid="2091" duration="240" />
   <frame tileid="2092" duration="240" />
   <frame tileid="2093" duration="240" />
   <frame tileid="2094" duration="240" />
  </animation>
 </tile>
 <tile id="2095">
  <animation>
   <frame tileid="2095" duration="240" />
   <frame tileid="2096" duration="240" />
   <frame tileid="2097" duration="240" />
   <frame tileid="2098" duration="240" />
  </animation>
 </tile>
 <tile id="2099">
  <animation>
   <frame tileid="2099" duration="240" />
   <frame tileid="2100" duration="240" />
   <frame tileid="2101" duration="240" />
   <frame tileid="2102" duration="240" />
  </animation>
 </tile>
 <tile id="2103">
  <animation>
   <frame tileid="2103" duration="240" />
   <frame tileid="2104" duration="240" />
   <frame tileid="2105" duration="240" />
   <frame tileid="2106" duration="240" />
  </animation>
 </tile>
 <tile id="2107">
  <animation>
   <frame tileid="2107" duration="240" />
   <frame tileid="2108" duration="240" />
   <frame tileid="2109" duration="240" />
   <frame tileid="2110" duration="240" />
  </animation>
 </tile>
 <tile id="2111">
  <animation>
   <frame tileid="2111" duration="240" />
   <frame tileid="2112" duration="240" />
   <frame tileid="2113" duration="240" />
   <frame tileid="2114" duration="240" />
  </animation>
 </tile>
 <tile id="2115">
  <animation>
   <frame tileid="2115" duration="240" />
   <frame tileid="2116" duration="240" />
   <frame tileid="2117" duration="240" />
   <frame tileid="2118" duration="240" />
  </animation>
 </tile>
 <tile id="2119">
  <animation>
   <frame tileid="2119" duration="240" />
   <frame tileid="2120" duration="240" />
   <frame tileid="2121" duration="240" />
   <frame tileid="2122" duration="240" />
  </animation>
 </tile>
 <tile id="2123">
  <animation>
   <frame tileid="2123" duration="240" />
   <frame tileid="2124" duration="240" />
   <frame tileid="2123" duration="240" />
   <frame tileid="2123" duration="240" />
  </animation>
 </tile>
 <tile id="2125">
  <animation>
   <frame tileid="2125" duration="240" />
   <frame tileid="2126" duration="240" />
   <frame tileid="2127" duration="240" />
   <frame tileid="2128" duration="240" />
  </animation>
 </tile>
 <tile id="2129">
  <animation>
   <frame tileid="2129" duration="240" />
   <frame tileid="2130" duration="240" />
   <frame tileid="2131" duration="240" />
   <frame tileid="2132" duration="240" />
  </animation>
 </tile>
 <tile id="2133">
  <animation>
   <frame tileid="2133" duration="240" />
   <frame tileid="2134" duration="240" />
   <frame tileid="2135" duration="240" />
   <frame tileid="2136" duration="240" />
  </animation>
 </tile>
 <tile id="2137">
  <animation>
   <frame tileid="2137" duration="240" />
   <frame tileid="2138" duration="240" />
   <frame tileid="2139" duration="240" />
   <frame tileid="2140" duration="240" />
  </animation>
 </tile>
 <tile id="2141">
  <animation>
   <frame tileid="2141" duration="240" />
   <frame tileid="2142" duration="240" />
   <frame tileid="2143" duration="240" />
   <frame tileid="2144" duration="240" />
  </animation>
 </tile>
 <tile id="2145">
  <animation>
   <frame tileid="2145" duration="240" />
   <frame tileid="2146" duration="240" />
   <frame tileid="2147" duration="240" />
   <frame tileid="2148" duration="240" />
  </animation>
 </tile>
 <tile id="2149">
  <animation>
   <frame tileid="2149" duration="240" />
   <frame tileid="2150" duration="240" />
   <frame tileid="2151" duration="240" />
   <frame tileid="2152" duration="240" />
  </animation>
 </tile>
 <tile id="2153">
  <animation>
   <frame tileid="2153" duration="240" />
   <frame tileid="2154" duration="240" />
   <frame tileid="2155" duration="240" />
   <frame tileid="2156" duration="240" />
  </animation>
 </tile>
 <tile id="2157">
  <animation>
   <frame tileid="2157" duration="240" />
   <frame tileid="2158" duration="240" />
   <frame tileid="2159" duration="240" />
   <frame tileid="2160" duration="240" />
  </animation>
 </tile>
 <tile id="2161">
  <animation>
   <frame tileid="2161" duration="240" />
   <frame tileid="2162" duration="240" />
   <frame tileid="2163" duration="240" />
   <frame tileid="2164" duration="240" />
  </animation>
 </tile>
 <tile id="2165">
  <animation>
   <frame tileid="2165" duration="240" />
   <frame tileid="2166" duration="240" />
   <frame tileid="2167" duration="240" />
   <frame tileid="2168" duration="240" />
  </animation>
 </tile>
 <tile id="2169">
  <animation>
   <frame tileid="2169" duration="240" />
   <frame tileid="2170" duration="240" />
   <frame tileid="2170" duration="240" />
   <frame tileid="2169" duration="240" />
  </animation>
 </tile>
 <tile id="2171">
  <animation>
   <frame tileid="2171" duration="240" />
   <frame tileid="2172" duration="240" />
   <frame tileid="2173" duration="240" />
   <frame tileid="2174" duration="240" />
  </animation>
 </tile>
 <tile id="2175">
  <animation>
   <frame tileid="2175" duration="240" />
   <frame tileid="2176" duration="240" />
   <frame tileid="2177" duration="240" />
   <frame tileid="2178" duration="240" />
  </animation>
 </tile>
 <tile id="2179">
  <animation>
   <frame tileid="2179" duration="240" />
   <frame tileid="2180" duration="240" />
   <frame tileid="2181" duration="240" />
   <frame tileid="2182" duration="240" />
  </animation>
 </tile>
 <tile id="2183">
  <animation>
   <frame tileid="2183" duration="240" />
   <frame tileid="2184" duration="240" />
   <frame tileid="2185" duration="240" />
   <frame tileid="2186" duration="240" />
  </animation>
 </tile>
 <tile id="2187">
  <animation>
   <frame tileid="2187" duration="240" />
   <frame tileid="2188" duration="240" />
   <frame tileid="2189" duration="240" />
   <frame tileid="2190" duration="240" />
  </animation>
 </tile>
 <tile id="2191">
  <animation>
   <frame tileid="2191" duration="240" />
   <frame tileid="2192" duration="240" />
   <frame tileid="2193" duration="240" />
   <frame tileid="2194" duration="240" />
  </animation>
 </tile>
 <tile id="2195">
  <animation>
   <frame tileid="2195" duration="240" />
   <frame tileid="2196" duration="240" />
   <frame tileid="2197" duration="240" />
   <frame tileid="2198" duration="240" />
  </animation>
 </tile>
 <tile id="2199">
  <animation>
   <frame tileid="2199" duration="240" />
   <frame tileid="2200" duration="240" />
   <frame tileid="2201" duration="240" />
   <frame tileid="2202" duration="240" />
  </animation>
 </tile>
 <tile id="2203">
  <animation>
   <frame tileid="2203" duration="240" />
   <frame tileid="2204" duration="240" />
   <frame tileid="2205" duration="240" />
   <frame tileid="2206" duration="240" />
  </animation>
 </tile>
 <tile id="2207">
  <animation>
   <frame tileid="2207" duration="240" />
   <frame tileid="2208" duration="240" />
   <frame tileid="2209" duration="240" />
   <frame tileid="2210" duration="240" />
  </animation>
 </tile>
 <tile id="2211">
  <animation>
   <frame tileid="2211" duration="240" />
   <frame tileid="2212" duration="240" />
   <frame tileid="2213" duration="240" />
   <frame tileid="2214" duration="240" />
  </animation>
 </tile>
 <tile id="2215">
  <animation>
   <frame tileid="2215" duration="240" />
   <frame tileid="2216" duration="240" />
   <frame tileid="2217" duration="240" />
   <frame tileid="2218" duration="240" />
  </animation>
 </tile>
 <tile id="2219">
  <animation>
   <frame tileid="2219" duration="240" />
   <frame tileid="2220" duration="240" />
   <frame tileid="2221" duration="240" />
   <frame tileid="2222" duration="240" />
  </animation>
 </tile>
 <tile id="2223">
  <animation>
   <frame tileid="2223" duration="240" />
   <frame tileid="2224" duration="240" />
   <frame tileid="2225" duration="240" />
   <frame tileid="2226" duration="240" />
  </animation>
 </tile>
 <tile id="2227">
  <animation>
   <frame tileid="2227" duration="240" />
   <frame tileid="2228" duration="240" />
   <frame tileid="2229" duration="240" />
   <frame tileid="2230" duration="240" />
  </animation>
 </tile>
 <tile id="2231">
  <animation>
   <frame tileid="2231" duration="240" />
   <frame tileid="2232" duration="240" />
   <frame tileid="2233" duration="240" />
   <frame tileid="2234" duration="240" />
  </animation>
 </tile>
 <tile id="2235">
  <animation>
   <frame tileid="2235" duration="240" />
   <frame tileid="2236" duration="240" />
   <frame tileid="2237" duration="240" />
   <frame tileid="2238" duration="240" />
  </animation>
 </tile>
 <tile id="2239">
  <animation>
   <frame tileid="2239" duration="240" />
   <frame tileid="2240" duration="240" />
   <frame tileid="2241" duration="240" />
   <frame tileid="2242" duration="240" />
  </animation>
 </tile>
 <tile id="2243">
  <animation>
   <frame tileid="2243" duration="240" />
   <frame tileid="2244" duration="240" />
   <frame tileid="2245" duration="240" />
   <frame tileid="2246" duration="240" />
  </animation>
 </tile>
 <tile id="2247">
  <animation>
   <frame tileid="2247" duration="240" />
   <frame tileid="2248" duration="240" />
   <frame tileid="2249" duration="240" />
   <frame tileid="2250" duration="240" />
  </animation>
 </tile>
 <tile id="2251">
  <animation>
   <frame tileid="2251" duration="240" />
   <frame tileid="2251" duration="240" />
   <frame tileid="2251" duration="240" />
   <frame tileid="2252" duration="240" />
  </animation>
 </tile>
 <tile id="2253">
  <animation>
   <frame tileid="2253" duration="240" />
   <frame tileid="2254" duration="240" />
   <frame tileid="2255" duration="240" />
   <frame tileid="2256" duration="240" />
  </animation>
 </tile>
 <tile id="2257">
  <animation>
   <frame tileid="2257" duration="240" />
   <frame tileid="2258" duration="240" />
   <frame tileid="2259" duration="240" />
   <frame tileid="2260" duration="240" />
  </animation>
 </tile>
 <tile id="2261">
  <animation>
   <frame tileid="2261" duration="240" />
   <frame tileid="2262" duration="240" />
   <frame tileid="2263" duration="240" />
   <frame tileid="2264" duration="240" />
  </animation>
 </tile>
 <tile id="2265">
  <animation>
   <frame tileid="2265" duration="240" />
   <frame tileid="2266" duration="240" />
   <frame tileid="2267" duration="240" />
   <frame tileid="2268" duration="240" />
  </animation>
 </tile>
 <tile id="2269">
  <animation>
   <frame tileid="2269" duration="240" />
   <frame tileid="2270" duration="240" />
   <frame tileid="2271" duration="240" />
   <frame tileid="2272" duration="240" />
  </animation>
 </tile>
 <tile id="2273">
  <animation>
   <frame tileid="2273" duration="240" />
   <frame tileid="2274" duration="240" />
   <frame tileid="2275" duration="240" />
   <frame tileid="2276" duration="240" />
  </animation>
 </tile>
 <tile id="2277">
  <animation>
   <frame tileid="2277" duration="240" />
   <frame tileid="2278" duration="240" />
   <frame tileid="2279" duration="240" />
   <frame tileid="2280" duration="240" />
  </animation>
 </tile>
 <tile id="2281">
  <animation>
   <frame tileid="2281" duration="240" />
   <frame tileid="2282" duration="240" />
   <frame tileid="2283" duration="240" />
   <frame tileid="2284" duration="240" />
  </animation>
 </tile>
 <tile id="2285">
  <animation>
   <frame tileid="2285" duration="240" />
   <frame tileid="2286" duration="240" />
   <frame tileid="2287" duration="240" />
   <frame tileid="2288" duration="240" />
  </animation>
 </tile>
 <tile id="2289">
  <animation>
   <frame tileid="2289" duration="240" />
   <frame tileid="2290" duration="240" />
   <frame tileid="2291" duration="240" />
   <frame tileid="2292" duration="240" />
  </animation>
 </tile>
 <tile id="2293">
  <animation>
   <frame tileid="2293" duration="240" />
   <frame tileid="2294" duration="240" />
   <frame tileid="2295" duration="240" />
   <frame tileid="2296" duration="240" />
  </animation>
 </tile>
 <tile id="2297">
  <animation>
   <frame tileid="2297" duration="240" />
   <frame tileid="2298" duration="240" />
   <frame tileid="2299" duration="240" />
   <frame tileid="2300" duration="240" />
  </animation>
 </tile>
 <tile id="2301">
  <animation>
   <frame tileid="2301" duration="240" />
   <frame tileid="2302" duration="240" />
   <frame tileid="2303" duration="240" />
   <frame tileid="2304" duration="240" />
  </animation>
 </tile>
 <tile id="2305">
  <animation>
   <frame tileid="2305" duration="240" />
   <frame tileid="2306" duration="240" />
   <frame tileid="2307" duration="240" />
   <frame tileid="2308" duration="240" />
  </animation>
 </tile>
 <tile id="2309">
  <animation>
   <frame tileid="2309" duration="240" />
   <frame tileid="2310" duration="240" />
   <frame tileid="2311" duration="240" />
   <frame tileid="2312" duration="240" />
  </animation>
 </tile>
 <tile id="2313">
  <animation>
   <frame tileid="2313" duration="240" />
   <frame tileid="2314" duration="240" />
   <frame tileid="2315" duration="240" />
   <frame tileid="2316" duration="240" />
  </animation>
 </tile>
 <tile id="2317">
  <animation>
   <frame tileid="2317" duration="240" />
   <frame tileid="2318" duration="240" />
   <frame tileid="2319" duration="240" />
   <frame tileid="2320" duration="240" />
  </animation>
 </tile>
 <tile id="2321">
  <animation>
   <frame tileid="2321" duration="240" />
   <frame tileid="2322" duration="240" />
   <frame tileid="2323" duration="240" />
   <frame tileid="2324" duration="240" />
  </animation>
 </tile>
 <tile id="2325">
  <animation>
   <frame tileid="2325" duration="240" />
   <frame tileid="2326" duration="240" />
   <frame tileid="2327" duration="240" />
   <frame tileid="2328" duration="240" />
  </animation>
 </tile>
 <tile id="2329">
  <animation>
   <frame tileid="2329" duration="240" />
   <frame tileid="2330" duration="240" />
   <frame tileid="2329" duration="240" />
   <frame tileid="2331" duration="240" />
  </animation>
 </tile>
 <tile id="2332">
  <animation>
   <frame tileid="2332" duration="240" />
   <frame tileid="2333" duration="240" />
   <frame tileid="2334" duration="240" />
   <frame tileid="2335" duration="240" />
  </animation>
 </tile>
 <tile id="2336">
  <animation>
   <frame tileid="2336" duration="240" />
   <frame tileid="2337" duration="240" />
   <frame tileid="2338" duration="240" />
   <frame tileid="2339" duration="240" />
  </animation>
 </tile>
 <tile id="2340">
  <animation>
   <frame tileid="2340" duration="240" />
   <frame tileid="2341" duration="240" />
   <frame tileid="2342" duration="240" />
   <frame tileid="2343" duration="240" />
  </animation>
 </tile>
 <tile id="2344">
  <animation>
   <frame tileid="2344" duration="240" />
   <frame tileid="2345" duration="240" />
   <frame tileid="2346" duration="240" />
   <frame tileid="2347" duration="240" />
  </animation>
 </tile>
 <tile id="2348">
  <animation>
   <frame tileid="2348" duration="240" />
   <frame tileid="2349" duration="240" />
   <frame tileid="2350" duration="240" />
   <frame tileid="2351" duration="240" />
  </animation>
 </tile>
 <tile id="2352">
  <animation>
   <frame tileid="2352" duration="240" />
   <frame tileid="2353" duration="240" />
   <frame tileid="2354" duration="240" />
   <frame tileid="2355" duration="240" />
  </animation>
 </tile>
 <tile id="2356">
  <animation>
   <frame tileid="2356" duration="320" />
   <frame tileid="2357" duration="320" />
   <frame tileid="2356" duration="320" />
   <frame tileid="2358" duration="320" />
  </animation>
 </tile>
 <tile id="2359">
  <animation>
   <frame tileid="2359" duration="320" />
   <frame tileid="2360" duration="320" />
   <frame tileid="2359" duration="320" />
   <frame tileid="2361" duration="320" />
  </animation>
 </tile>
 <tile id="2364">
  <animation>
   <frame tileid="2364" duration="320" />
   <frame tileid="2365" duration="320" />
   <frame tileid="2364" duration="320" />
   <frame tileid="2366" duration="320" />
  </animation>
 </tile>
 <tile id="2367">
  <animation>
   <frame tileid="2367" duration="320" />
   <frame tileid="2368" duration="320" />
   <frame tileid="2369" duration="320" />
   <frame tileid="2368" duration="320" />
  </animation>
 </tile>
 <tile id="2370">
  <animation>
   <frame tileid="2370" duration="320" />
   <frame tileid="2371" duration="320" />
   <frame tileid="2372" duration="320" />
   <frame tileid="2371" duration="320" />
  </animation>
 </tile>
 <tile id="2373">
  <animation>
   <frame tileid="2373" duration="320" />
   <frame tileid="2374" duration="320" />
   <frame tileid="2373" duration="320" />
   <frame tileid="2375" duration="320" />
  </animation>
 </tile>
 <tile id="2376">
  <animation>
   <frame tileid="2376" duration="320" />
   <frame tileid="2377" duration="320" />
   <frame tileid="2376" duration="320" />
   <frame tileid="2378" duration="320" />
  </animation>
 </tile>
 <tile id="2379">
  <animation>
   <frame tileid="2379" duration="320" />
   <frame tileid="2380" duration="320" />
   <frame tileid="2381" duration="320" />
   <frame tileid="2380" duration="320" />
  </animation>
 </tile>
 <tile id="2382">
  <animation>
   <frame tileid="2382" duration="320" />
   <frame tileid="2383" duration="320" />
   <frame tileid="2382" duration="320" />
   <frame tileid="2384" duration="320" />
  </animation>
 </tile>
 <tile id="2385">
  <animation>
   <frame tileid="2385" duration="320" />
   <frame tileid="2386" duration="320" />
   <frame tileid="2387" duration="320" />
   <frame tileid="2388" duration="320" />
  </animation>
 </tile>
 <tile id="2389">
  <animation>
   <frame tileid="2389" duration="320" />
   <frame tileid="2390" duration="320" />
   <frame tileid="2391" duration="320" />
   <frame tileid="2390" duration="320" />
  </animation>
 </tile>
 <tile id="2392">
  <animation>
   <frame tileid="2392" duration="320" />
   <frame tileid="2393" duration="320" />
   <frame tileid="2392" duration="320" />
   <frame tileid="2394" duration="320" />
  </animation>
 </tile>
 <tile id="2395">
  <animation>
   <frame tileid="2395" duration="320" />
   <frame tileid="2396" duration="320" />
   <frame tileid="2397" duration="320" />
   <frame tileid="2396" duration="320" />
  </animation>
 </tile>
 <tile id="2398">
  <animation>
   <frame tileid="2398" duration="320" />
   <frame tileid="2399" duration="320" />
   <frame tileid="2398" duration="320" />
   <frame tileid="2400" duration="320" />
  </animation>
 </tile>
 <tile id="2401">
  <animation>
   <frame tileid="2401" duration="320" />
   <frame tileid="2402" duration="320" />
   <frame tileid="2403" duration="320" />
   <frame tileid="2402" duration="320" />
  </animation>
 </tile>
 <tile id="2404">
  <animation>
   <frame tileid="2404" duration="320" />
   <frame tileid="2405" duration="320" />
   <frame tileid="2404" duration="320" />
   <frame tileid="2406" duration="320" />
  </animation>
 </tile>
 <tile id="2407">
  <animation>
   <frame tileid="2407" duration="320" />
   <frame tileid="2408" duration="320" />
   <frame tileid="2409" duration="320" />
   <frame tileid="2408" duration="320" />
  </animation>
 </tile>
 <tile id="2410">
  <animation>
   <frame tileid="2410" duration="320" />
   <frame tileid="2411" duration="320" />
   <frame tileid="2412" duration="320" />
   <frame tileid="2411" duration="320" />
  </animation>
 </tile>
 <tile id="2413">
  <animation>
   <frame tileid="2413" duration="320" />
   <frame tileid="2414" duration="320" />
   <frame tileid="2413" duration="320" />
   <frame tileid="2415" duration="320" />
  </animation>
 </tile>
 <tile id="2416">
  <animation>
   <frame tileid="2416" duration="320" />
   <frame tileid="2417" duration="320" />
   <frame tileid="2416" duration="320" />
   <frame tileid="2418" duration="320" />
  </animation>
 </tile>
 <tile id="2419">
  <animation>
   <frame tileid="2419" duration="320" />
   <frame tileid="2420" duration="320" />
   <frame tileid="2419" duration="320" />
   <frame tileid="2421" duration="320" />
  </animation>
 </tile>
 <tile id="2422">
  <animation>
   <frame tileid="2422" duration="320" />
   <frame tileid="2423" duration="320" />
   <frame tileid="2424" duration="320" />
   <frame tileid="2423" duration="320" />
  </animation>
 </tile>
 <tile id="2425">
  <animation>
   <frame tileid="2425" duration="320" />
   <frame tileid="2426" duration="320" />
   <frame tileid="2425" duration="320" />
   <frame tileid="2427" duration="320" />
  </animation>
 </tile>
 <tile id="2428">
  <animation>
   <frame tileid="2428" duration="320" />
   <frame tileid="2429" duration="320" />
   <frame tileid="2428" duration="320" />
   <frame tileid="2430" duration="320" />
  </animation>
 </tile>
 <tile id="2431">
  <animation>
   <frame tileid="2431" duration="320" />
   <frame tileid="2432" duration="320" />
   <frame tileid="2433" duration="320" />
   <frame tileid="2432" duration="320" />
  </animation>
 </tile>
 <tile id="2434">
  <animation>
   <frame tileid="2434" duration="320" />
   <frame tileid="2435" duration="320" />
   <frame tileid="2434" duration="320" />
   <frame tileid="2436" duration="320" />
  </animation>
 </tile>
 <tile id="2437">
  <animation>
   <frame tileid="2437" duration="320" />
   <frame tileid="2438" duration="320" />
   <frame tileid="2437" duration="320" />
   <frame tileid="2439" duration="320" />
  </animation>
 </tile>
 <tile id="2440">
  <animation>
   <frame tileid="2440" duration="320" />
   <frame tileid="2441" duration="320" />
   <frame tileid="2440" duration="320" />
   <frame tileid="2442" duration="320" />
  </animation>
 </tile>
 <tile id="2443">
  <animation>
   <frame tileid="2443" duration="320" />
   <frame tileid="2444" duration="320" />
   <frame tileid="2443" duration="320" />
   <frame tileid="2445" duration="320" />
  </animation>
 </tile>
 <tile id="2446">
  <animation>
   <frame tileid="2446" duration="320" />
   <frame tileid="2447" duration="320" />
   <frame tileid="2446" duration="320" />
   <frame tileid="2448" duration="320" />
  </animation>
 </tile>
 <tile id="2449">
  <animation>
   <frame tileid="2449" duration="320" />
   <frame tileid="2450" duration="320" />
   <frame tileid="2451" duration="320" />
   <frame tileid="2450" duration="320" />
  </animation>
 </tile>
 <tile id="2452">
  <animation>
   <frame tileid="2452" duration="320" />
   <frame tileid="2453" duration="320" />
   <frame tileid="2454" duration="320" />
   <frame tileid="2455" duration="320" />
  </animation>
 </tile>
 <tile id="2456">
  <animation>
   <frame tileid="2456" duration="320" />
   <frame tileid="2457" duration="320" />
   <frame tileid="2456" duration="320" />
   <frame tileid="2458" duration="320" />
  </animation>
 </tile>
 <tile id="2459">
  <animation>
   <frame tileid="2459" duration="320" />
   <frame tileid="2460" duration="320" />
   <frame tileid="2459" duration="320" />
   <frame tileid="2461" duration="320" />
  </animation>
 </tile>
 <tile id="2462">
  <animation>
   <frame tileid="2462" duration="320" />
   <frame tileid="2463" duration="320" />
   <frame tileid="2464" duration="320" />
   <frame tileid="2463" duration="320" />
  </animation>
 </tile>
 <tile id="2465">
  <animation>
   <frame tileid="2465" duration="320" />
   <frame tileid="2466" duration="320" />
   <frame tileid="2465" duration="320" />
   <frame tileid="2467" duration="320" />
  </animation>
 </tile>
 <tile id="2468">
  <animation>
   <frame tileid="2468" duration="320" />
   <frame tileid="2469" duration="320" />
   <frame tileid="2470" duration="320" />
   <frame tileid="2469" duration="320" />
  </animation>
 </tile>
 <tile id="2471">
  <animation>
   <frame tileid="2471" duration="320" />
   <frame tileid="2472" duration="320" />
   <frame tileid="2471" duration="320" />
   <frame tileid="2473" duration="320" />
  </animation>
 </tile>
 <tile id="2474">
  <animation>
   <frame tileid="2474" duration="320" />
   <frame tileid="2475" duration="320" />
   <frame tileid="2474" duration="320" />
   <frame tileid="2476" duration="320" />
  </animation>
 </tile>
 <tile id="2477">
  <animation>
   <frame tileid="2477" duration="320" />
   <frame tileid="2477" duration="320" />
   <frame tileid="2478" duration="320" />
   <frame tileid="2477" duration="320" />
  </animation>
 </tile>
 <tile id="2479">
  <animation>
   <frame tileid="2479" duration="320" />
   <frame tileid="2479" duration="320" />
   <frame tileid="2480" duration="320" />
   <frame tileid="2479" duration="320" />
  </animation>
 </tile>
 <tile id="2481">
  <animation>
   <frame tileid="2481" duration="320" />
   <frame tileid="2482" duration="320" />
   <frame tileid="2481" duration="320" />
   <frame tileid="2483" duration="320" />
  </animation>
 </tile>
 <tile id="2484">
  <animation>
   <frame tileid="2484" duration="320" />
   <frame tileid="2485" duration="320" />
   <frame tileid="2486" duration="320" />
   <frame tileid="2485" duration="320" />
  </animation>
 </tile>
 <tile id="2488">
  <animation>
   <frame tileid="2488" duration="320" />
   <frame tileid="2489" duration="320" />
   <frame tileid="2490" duration="320" />
   <frame tileid="2491" duration="320" />
  </animation>
 </tile>
 <tile id="2492">
  <animation>
   <frame tileid="2492" duration="320" />
   <frame tileid="2493" duration="320" />
   <frame tileid="2494" duration="320" />
   <frame tileid="2495" duration="320" />
  </animation>
 </tile>
 <tile id="2496">
  <animation>
   <frame tileid="2496" duration="320" />
   <frame tileid="2497" duration="320" />
   <frame tileid="2496" duration="320" />
   <frame tileid="2498" duration="320" />
  </animation>
 </tile>
 <tile id="2499">
  <animation>
   <frame tileid="2499" duration="320" />
   <frame tileid="2499" duration="320" />
   <frame tileid="2500" duration="320" />
   <frame tileid="2501" duration="320" />
  </animation>
 </tile>
 <tile id="2502">
  <animation>
   <frame tileid="2502" duration="320" />
   <frame tileid="2502" duration="320" />
   <frame tileid="2503" duration="320" />
   <frame tileid="2502" duration="320" />
  </animation>
 </tile>
 <tile id="2504">
  <animation>
   <frame tileid="2504" duration="320" />
   <frame tileid="2504" duration="320" />
   <frame tileid="2505" duration="320" />
   <frame tileid="2504" duration="320" />
  </animation>
 </tile>
 <tile id="2506">
  <animation>
   <frame tileid="2506" duration="320" />
   <frame tileid="2506" duration="320" />
   <frame tileid="2507" duration="320" />
   <frame tileid="2506" duration="320" />
  </animation>
 </tile>
 <tile id="2508">
  <animation>
   <frame tileid="2508" duration="320" />
   <frame tileid="2509" duration="320" />
   <frame tileid="2510" duration="320" />
   <frame tileid="2509" duration="320" />
  </animation>
 </tile>
 <tile id="2511">
  <animation>
   <frame tileid="2511" duration="320" />
   <frame tileid="2512" duration="320" />
   <frame tileid="2511" duration="320" />
   <frame tileid="2513" duration="320" />
  </animation>
 </tile>
 <tile id="2514">
  <animation>
   <frame tileid="2514" duration="320" />
   <frame tileid="2515" duration="320" />
   <frame tileid="2514" duration="320" />
   <frame tileid="2516" duration="320" />
  </animation>
 </tile>
 <tile id="2517">
  <animation>
   <frame tileid="2517" duration="320" />
   <frame tileid="2518" duration="320" />
   <frame tileid="2517" duration="320" />
   <frame tileid="2519" duration="320" />
  </animation>
 </tile>
 <tile id="2520">
  <animation>
   <frame tileid="2520" duration="320" />
   <frame tileid="2444" duration="320" />
   <frame tileid="2520" duration="320" />
   <frame tileid="2520" duration="320" />
  </animation>
 </tile>
 <tile id="2521">
  <animation>
   <frame tileid="2521" duration="320" />
   <frame tileid="2522" duration="320" />
   <frame tileid="2523" duration="320" />
   <frame tileid="2524" duration="320" />
  </animation>
 </tile>
 <tile id="2525">
  <animation>
   <frame tileid="2525" duration="320" />
   <frame tileid="2526" duration="320" />
   <frame tileid="2527" duration="320" />
   <frame tileid="2528" duration="320" />
  </animation>
 </tile>
 <tile id="2529">
  <animation>
   <frame tileid="2529" duration="320" />
   <frame tileid="2530" duration="320" />
   <frame tileid="2531" duration="320" />
   <frame tileid="2532" duration="320" />
  </animation>
 </tile>
 <tile id="2533">
  <animation>
   <frame tileid="2533" duration="320" />
   <frame tileid="2534" duration="320" />
   <frame tileid="2535" duration="320" />
   <frame tileid="2536" duration="320" />
  </animation>
 </tile>
 <tile id="2537">
  <animation>
   <frame tileid="2537" duration="320" />
   <frame tileid="2538" duration="320" />
   <frame tileid="2537" duration="320" />
   <frame tileid="2537" duration="320" />
  </animation>
 </tile>
 <tile id="2539">
  <animation>
   <frame tileid="2539" duration="320" />
   <frame tileid="2540" duration="320" />
   <frame tileid="2539" duration="320" />
   <frame tileid="2539" duration="320" />
  </animation>
 </tile>
 <tile id="2541">
  <animation>
   <frame tileid="2541" duration="320" />
   <frame tileid="2542" duration="320" />
   <frame tileid="2543" duration="320" />
   <frame tileid="2542" duration="320" />
  </animation>
 </tile>
 <tile id="2544">
  <animation>
   <frame tileid="2544" duration="320" />
   <frame tileid="2545" duration="320" />
   <frame tileid="2546" duration="320" />
   <frame tileid="2545" duration="320" />
  </animation>
 </tile>
 <tile id="2547">
  <animation>
   <frame tileid="2547" duration="320" />
   <frame tileid="2548" duration="320" />
   <frame tileid="2549" duration="320" />
   <frame tileid="2548" duration="320" />
  </animation>
 </tile>
 <tile id="2550">
  <animation>
   <frame tileid="2550" duration="320" />
   <frame tileid="2550" duration="320" />
   <frame tileid="2550" duration="320" />
   <frame tileid="2551" duration="320" />
  </animation>
 </tile>
 <tile id="2552">
  <animation>
   <frame tileid="2552" duration="320" />
   <frame tileid="2553" duration="320" />
   <frame tileid="2552" duration="320" />
   <frame tileid="2554" duration="320" />
  </animation>
 </tile>
 <tile id="2555">
  <animation>
   <frame tileid="2555" duration="320" />
   <frame tileid="2556" duration="320" />
   <frame tileid="2555" duration="320" />
   <frame tileid="2557" duration="320" />
  </animation>
 </tile>
 <tile id="2558">
  <animation>
   <frame tileid="2558" duration="320" />
   <frame tileid="2559" duration="320" />
   <frame tileid="2558" duration="320" />
   <frame tileid="2558" duration="320" />
  </animation>
 </tile>
 <tile id="2560">
  <animation>
   <frame tileid="2560" duration="320" />
   <frame tileid="2561" duration="320" />
   <frame tileid="2560" duration="320" />
   <frame tileid="2562" duration="320" />
  </animation>
 </tile>
 <tile id="2563">
  <animation>
   <frame tileid="2563" duration="320" />
   <frame tileid="2563" duration="320" />
   <frame tileid="2563" duration="320" />
   <frame tileid="2564" duration="320" />
  </animation>
 </tile>
 <tile id="2565">
  <animation>
   <frame tileid="2565" duration="320" />
   <frame tileid="2566" duration="320" />
   <frame tileid="2567" duration="320" />
   <frame tileid="2444" duration="320" />
  </animation>
 </tile>
 <tile id="2569">
  <animation>
   <frame tileid="2569" duration="320" />
   <frame tileid="2570" duration="320" />
   <frame tileid="2569" duration="320" />
   <frame tileid="2571" duration="320" />
  </animation>
 </tile>
 <tile id="2572">
  <animation>
   <frame tileid="2572" duration="320" />
   <frame tileid="2573" duration="320" />
   <frame tileid="2572" duration="320" />
   <frame tileid="2574" duration="320" />
  </animation>
 </tile>
 <tile id="2575">
  <animation>
   <frame tileid="2575" duration="320" />
   <frame tileid="2576" duration="320" />
   <frame tileid="2575" duration="320" />
   <frame tileid="2577" duration="320" />
  </animation>
 </tile>
 <tile id="2578">
  <animation>
   <frame tileid="2578" duration="320" />
   <frame tileid="2579" duration="320" />
   <frame tileid="2580" duration="320" />
   <frame tileid="2581" duration="320" />
  </animation>
 </tile>
 <tile id="2582">
  <animation>
   <frame tileid="2582" duration="320" />
   <frame tileid="2583" duration="320" />
   <frame tileid="2584" duration="320" />
   <frame tileid="2585" duration="320" />
  </animation>
 </tile>
 <tile id="2586">
  <animation>
   <frame tileid="2586" duration="320" />
   <frame tileid="2587" duration="320" />
   <frame tileid="2588" duration="320" />
   <frame tileid="2587" duration="320" />
  </animation>
 </tile>
 <tile id="2589">
  <animation>
   <frame tileid="2589" duration="320" />
   <frame tileid="2360" duration="320" />
   <frame tileid="2589" duration="320" />
   <frame tileid="2590" duration="320" />
  </animation>
 </tile>
 <tile id="2591">
  <animation>
   <frame tileid="2591" duration="320" />
   <frame tileid="2592" duration="320" />
   <frame tileid="2593" duration="320" />
   <frame tileid="2594" duration="320" />
  </animation>
 </tile>
 <tile id="2595">
  <animation>
   <frame tileid="2595" duration="320" />
   <frame tileid="2596" duration="320" />
   <frame tileid="2597" duration="320" />
   <frame tileid="2598" duration="320" />
  </animation>
 </tile>
 <tile id="2599">
  <animation>
   <frame tileid="2599" duration="320" />
   <frame tileid="2600" duration="320" />
   <frame tileid="2601" duration="320" />
   <frame tileid="2602" duration="320" />
  </animation>
 </tile>
 <tile id="2603">
  <animation>
   <frame tileid="2603" duration="320" />
   <frame tileid="2604" duration="320" />
   <frame tileid="2603" duration="320" />
   <frame tileid="2605" duration="320" />
  </animation>
 </tile>
 <tile id="2606">
  <animation>
   <frame tileid="2606" duration="320" />
   <frame tileid="2607" duration="320" />
   <frame tileid="2607" duration="320" />
   <frame tileid="2607" duration="320" />
  </animation>
 </tile>
 <tile id="2608">
  <animation>
   <frame tileid="2608" duration="320" />
   <frame tileid="2608" duration="320" />
   <frame tileid="2608" duration="320" />
   <frame tileid="2609" duration="320" />
  </animation>
 </tile>
 <tile id="2610">
  <animation>
   <frame tileid="2610" duration="320" />
   <frame tileid="2611" duration="320" />
   <frame tileid="2611" duration="320" />
   <frame tileid="2611" duration="320" />
  </animation>
 </tile>
 <tile id="2612">
  <animation>
   <frame tileid="2612" duration="320" />
   <frame tileid="2613" duration="320" />
   <frame tileid="2613" duration="320" />
   <frame tileid="2613" duration="320" />
  </animation>
 </tile>
 <tile id="2614">
  <animation>
   <frame tileid="2614" duration="320" />
   <frame tileid="2614" duration="320" />
   <frame tileid="2614" duration="320" />
   <frame tileid="2615" duration="320" />
  </animation>
 </tile>
 <tile id="2616">
  <animation>
   <frame tileid="2616" duration="320" />
   <frame tileid="2616" duration="320" />
   <frame tileid="2616" duration="320" />
   <frame tileid="2617" duration="320" />
  </animation>
 </tile>
 <tile id="2619">
  <animation>
   <frame tileid="2619" duration="320" />
   <frame tileid="2620" duration="320" />
   <frame tileid="2619" duration="320" />
   <frame tileid="2619" duration="320" />
  </animation>
 </tile>
 <tile id="2622">
  <animation>
   <frame tileid="2622" duration="320" />
   <frame tileid="2623" duration="320" />
   <frame tileid="2622" duration="320" />
   <frame tileid="2624" duration="320" />
  </animation>
 </tile>
 <tile id="2630">
  <animation>
   <frame tileid="2630" duration="320" />
   <frame tileid="2631" duration="320" />
   <frame tileid="2630" duration="320" />
   <frame tileid="2444" duration="320" />
  </animation>
 </tile>
 <tile id="2632">
  <animation>
   <frame tileid="2632" duration="320" />
   <frame tileid="2633" duration="320" />
   <frame tileid="2632" duration="320" />
   <frame tileid="2634" duration="320" />
  </animation>
 </tile>
 <tile id="2635">
  <animation>
   <frame tileid="2635" duration="320" />
   <frame tileid="2636" duration="320" />
   <frame tileid="2636" duration="320" />
   <frame tileid="2636" duration="320" />
  </animation>
 </tile>
 <tile id="2637">
  <animation>
   <frame tileid="2637" duration="320" />
   <frame tileid="2638" duration="320" />
   <frame tileid="2639" duration="320" />
   <frame tileid="2638" duration="320" />
  </animation>
 </tile>
 <tile id="2640">
  <animation>
   <frame tileid="2640" duration="320" />
   <frame tileid="2640" duration="320" />
   <frame tileid="2641" duration="320" />
   <frame tileid="2642" duration="320" />
  </animation>
 </tile>
 <tile id="2643">
  <animation>
   <frame tileid="2643" duration="320" />
   <frame tileid="2644" duration="320" />
   <frame tileid="2645" duration="320" />
   <frame tileid="2646" duration="320" />
  </animation>
 </tile>
 <tile id="2647">
  <animation>
   <frame tileid="2647" duration="320" />
   <frame tileid="2648" duration="320" />
   <frame tileid="2649" duration="320" />
   <frame tileid="2648" duration="320" />
  </animation>
 </tile>
 <tile id="2650">
  <animation>
   <frame tileid="2650" duration="320" />
   <frame tileid="2651" duration="320" />
   <frame tileid="2652" duration="320" />
   <frame tileid="2653" duration="320" />
  </animation>
 </tile>
 <tile id="2654">
  <animation>
   <frame tileid="2654" duration="320" />
   <frame tileid="2655" duration="320" />
   <frame tileid="2656" duration="320" />
   <frame tileid="2655" duration="320" />
  </animation>
 </tile>
 <tile id="2657">
  <animation>
   <frame tileid="2657" duration="320" />
   <frame tileid="2658" duration="320" />
   <frame tileid="2659" duration="320" />
   <frame tileid="2658" duration="320" />
  </animation>
 </tile>
 <tile id="2660">
  <animation>
   <frame tileid="2660" duration="320" />
   <frame tileid="2661" duration="320" />
   <frame tileid="2662" duration="320" />
   <frame tileid="2661" duration="320" />
  </animation>
 </tile>
 <tile id="2663">
  <animation>
   <frame tileid="2663" duration="320" />
   <frame tileid="2664" duration="320" />
   <frame tileid="2665" duration="320" />
   <frame tileid="2664" duration="320" />
  </animation>
 </tile>
 <tile id="2666">
  <animation>
   <frame tileid="2666" duration="320" />
   <frame tileid="2667" duration="320" />
   <frame tileid="2666" duration="320" />
   <frame tileid="2668" duration="320" />
  </animation>
 </tile>
 <tile id="2669">
  <animation>
   <frame tileid="2669" duration="320" />
   <frame tileid="2670" duration="320" />
   <frame tileid="2669" duration="320" />
   <frame tileid="2671" duration="320" />
  </animation>
 </tile>
 <tile id="2672">
  <animation>
   <frame tileid="2672" duration="320" />
   <frame tileid="2672" duration="320" />
   <frame tileid="2672" duration="320" />
   <frame tileid="2673" duration="320" />
  </animation>
 </tile>
 <tile id="2674">
  <animation>
   <frame tileid="2674" duration="320" />
   <frame tileid="2675" duration="320" />
   <frame tileid="2674" duration="320" />
   <frame tileid="2676" duration="320" />
  </animation>
 </tile>
 <tile id="2677">
  <animation>
   <frame tileid="2677" duration="320" />
   <frame tileid="2678" duration="320" />
   <frame tileid="2677" duration="320" />
   <frame tileid="2444" duration="320" />
  </animation>
 </tile>
 <tile id="2679">
  <animation>
   <frame tileid="2679" duration="320" />
   <frame tileid="2680" duration="320" />
   <frame tileid="2681" duration="320" />
   <frame tileid="2682" duration="320" />
  </animation>
 </tile>
 <tile id="2683">
  <animation>
   <frame tileid="2683" duration="320" />
   <frame tileid="2684" duration="320" />
   <frame tileid="2685" duration="320" />
   <frame tileid="2684" duration="320" />
  </animation>
 </tile>
 <tile id="2686">
  <animation>
   <frame tileid="2686" duration="320" />
   <frame tileid="2687" duration="320" />
   <frame tileid="2688" duration="320" />
   <frame tileid="2687" duration="320" />
  </animation>
 </tile>
 <tile id="2689">
  <animation>
   <frame tileid="2689" duration="320" />
   <frame tileid="2690" duration="320" />
   <frame tileid="2691" duration="320" />
   <frame tileid="2690" duration="320" />
  </animation>
 </tile>
 <tile id="2692">
  <animation>
   <frame tileid="2692" duration="320" />
   <frame tileid="2693" duration="320" />
   <frame tileid="2694" duration="320" />
   <frame tileid="2693" duration="320" />
  </animation>
 </tile>
 <tile id="2695">
  <animation>
   <frame tileid="2695" duration="320" />
   <frame tileid="2696" duration="320" />
   <frame tileid="2695" duration="320" />
   <frame tileid="2697" duration="320" />
  </animation>
 </tile>
 <tile id="2698">
  <animation>
   <frame tileid="2698" duration="320" />
   <frame tileid="2699" duration="320" />
   <frame tileid="2700" duration="320" />
   <frame tileid="2701" duration="320" />
  </animation>
 </tile>
 <tile id="2702">
  <animation>
   <frame tileid="2702" duration="320" />
   <frame tileid="2703" duration="320" />
   <frame tileid="2702" duration="320" />
   <frame tileid="2704" duration="320" />
  </animation>
 </tile>
 <tile id="2705">
  <animation>
   <frame tileid="2705" duration="320" />
   <frame tileid="2706" duration="320" />
   <frame tileid="2707" duration="320" />
   <frame tileid="2708" duration="320" />
  </animation>
 </tile>
 <tile id="2709">
  <animation>
   <frame tileid="2709" duration="320" />
   <frame tileid="2710" duration="320" />
   <frame tileid="2709" duration="320" />
   <frame tileid="2711" duration="320" />
  </animation>
 </tile>
 <tile id="2712">
  <animation>
   <frame tileid="2712" duration="320" />
   <frame tileid="2713" duration="320" />
   <frame tileid="2712" duration="320" />
   <frame tileid="2714" duration="320" />
  </animation>
 </tile>
 <tile id="2715">
  <animation>
   <frame tileid="2715" duration="320" />
   <frame tileid="2716" duration="320" />
   <frame tileid="2717" duration="320" />
   <frame tileid="2716" duration="320" />
  </animation>
 </tile>
 <tile id="2718">
  <animation>
   <frame tileid="2718" duration="320" />
   <frame tileid="2719" duration="320" />
   <frame tileid="2718" duration="320" />
   <frame tileid="2720" duration="320" />
  </animation>
 </tile>
 <tile id="2721">
  <animation>
   <frame tileid="2721" duration="320" />
   <frame tileid="2722" duration="320" />
   <frame tileid="2723" duration="320" />
   <frame tileid="2724" duration="320" />
  </animation>
 </tile>
 <tile id="2725">
  <animation>
   <frame tileid="2725" duration="320" />
   <frame tileid="2726" duration="320" />
   <frame tileid="2727" duration="320" />
   <frame tileid="2728" duration="320" />
  </animation>
 </tile>
 <tile id="2729">
  <animation>
   <frame tileid="2729" duration="320" />
   <frame tileid="2730" duration="320" />
   <frame tileid="2444" duration="320" />
   <frame tileid="2730" duration="320" />
  </animation>
 </tile>
 <tile id="2731">
  <animation>
   <frame tileid="2731" duration="320" />
   <frame tileid="2732" duration="320" />
   <frame tileid="2733" duration="320" />
   <frame tileid="2732" duration="320" />
  </animation>
 </tile>
 <tile id="2734">
  <animation>
   <frame tileid="2734" duration="320" />
   <frame tileid="2735" duration="320" />
   <frame tileid="2736" duration="320" />
   <frame tileid="2737" duration="320" />
  </animation>
 </tile>
 <tile id="2738">
  <animation>
   <frame tileid="2738" duration="320" />
   <frame tileid="2435" duration="320" />
   <frame tileid="2739" duration="320" />
   <frame tileid="2436" duration="320" />
  </animation>
 </tile>
 <tile id="2740">
  <animation>
   <frame tileid="2740" duration="320" />
   <frame tileid="2741" duration="320" />
   <frame tileid="2742" duration="320" />
   <frame tileid="2743" duration="320" />
  </animation>
 </tile>
 <tile id="2744">
  <animation>
   <frame tileid="2744" duration="320" />
   <frame tileid="2744" duration="320" />
   <frame tileid="2744" duration="320" />
   <frame tileid="2745" duration="320" />
  </animation>
 </tile>
 <tile id="2746">
  <animation>
   <frame tileid="2746" duration="320" />
   <frame tileid="2747" duration="320" />
   <frame tileid="2748" duration="320" />
   <frame tileid="2749" duration="320" />
  </animation>
 </tile>
 <tile id="2750">
  <animation>
   <frame tileid="2750" duration="320" />
   <frame tileid="2751" duration="320" />
   <frame tileid="2752" duration="320" />
   <frame tileid="2751" duration="320" />
  </animation>
 </tile>
 <tile id="2753">
  <animation>
   <frame tileid="2753" duration="320" />
   <frame tileid="2754" duration="320" />
   <frame tileid="2753" duration="320" />
   <frame tileid="2753" duration="320" />
  </animation>
 </tile>
 <tile id="2755">
  <animation>
   <frame tileid="2755" duration="320" />
   <frame tileid="2756" duration="320" />
   <frame tileid="2755" duration="320" />
   <frame tileid="2757" duration="320" />
  </animation>
 </tile>
 <tile id="2764">
  <animation>
   <frame tileid="2764" duration="320" />
   <frame tileid="2765" duration="320" />
   <frame tileid="2764" duration="320" />
   <frame tileid="2766" duration="320" />
  </animation>
 </tile>
 <tile id="2767">
  <animation>
   <frame tileid="2767" duration="320" />
   <frame tileid="2365" duration="320" />
   <frame tileid="2768" duration="320" />
   <frame tileid="2366" duration="320" />
  </animation>
 </tile>
 <tile id="2769">
  <animation>
   <frame tileid="2769" duration="320" />
   <frame tileid="2770" duration="320" />
   <frame tileid="2771" duration="320" />
   <frame tileid="2770" duration="320" />
  </animation>
 </tile>
 <tile id="2772">
  <animation>
   <frame tileid="2772" duration="320" />
   <frame tileid="2772" duration="320" />
   <frame tileid="2772" duration="320" />
   <frame tileid="2668" duration="320" />
  </animation>
 </tile>
 <tile id="2773">
  <animation>
   <frame tileid="2773" duration="320" />
   <frame tileid="2774" duration="320" />
   <frame tileid="2773" duration="320" />
   <frame tileid="2775" duration="320" />
  </animation>
 </tile>
 <tile id="2776">
  <animation>
   <frame tileid="2776" duration="320" />
   <frame tileid="2777" duration="320" />
   <frame tileid="2776" duration="320" />
   <frame tileid="2444" duration="320" />
  </animation>
 </tile>
 <tile id="2778">
  <animation>
   <frame tileid="2778" duration="320" />
   <frame tileid="2779" duration="320" />
   <frame tileid="2780" duration="320" />
   <frame tileid="2779" duration="320" />
  </animation>
 </tile>
 <tile id="2781">
  <animation>
   <frame tileid="2781" duration="320" />
   <frame tileid="2782" duration="320" />
   <frame tileid="2444" duration="320" />
   <frame tileid="2782" duration="320" />
  </animation>
 </tile>
 <tile id="2783">
  <animation>
   <frame tileid="2783" duration="320" />
   <frame tileid="2784" duration="320" />
   <frame tileid="2785" duration="320" />
   <frame tileid="2784" duration="320" />
  </animation>
 </tile>
 <tile id="2786">
  <animation>
   <frame tileid="2786" duration="320" />
   <frame tileid="2787" duration="320" />
   <frame tileid="2786" duration="320" />
   <frame tileid="2785" duration="320" />
  </animation>
 </tile>
 <tile id="2788">
  <animation>
   <frame tileid="2788" duration="320" />
   <frame tileid="2784" duration="320" />
   <frame tileid="2787" duration="320" />
   <frame tileid="2784" duration="320" />
  </animation>
 </tile>
 <tile id="2789">
  <animation>
   <frame tileid="2789" duration="320" />
   <frame tileid="2785" duration="320" />
   <frame tileid="2789" duration="320" />
   <frame tileid="2787" duration="320" />
  </animation>
 </tile>
 <tile id="2791">
  <animation>
   <frame tileid="2791" duration="320" />
   <frame tileid="2792" duration="320" />
   <frame tileid="2793" duration="320" />
   <frame tileid="2792" duration="320" />
  </animation>
 </tile>
 <tile id="2794">
  <animation>
   <frame tileid="2794" duration="320" />
   <frame tileid="2795" duration="320" />
   <frame tileid="2796" duration="320" />
   <frame tileid="2795" duration="320" />
  </animation>
 </tile>
 <tile id="2797">
  <animation>
   <frame tileid="2797" duration="320" />
   <frame tileid="2798" duration="320" />
   <frame tileid="2799" duration="320" />
   <frame tileid="2798" duration="320" />
  </animation>
 </tile>
 <tile id="2800">
  <animation>
   <frame tileid="2800" duration="320" />
   <frame tileid="2801" duration="320" />
   <frame tileid="2802" duration="320" />
   <frame tileid="2801" duration="320" />
  </animation>
 </tile>
 <tile id="2803">
  <animation>
   <frame tileid="2803" duration="320" />
   <frame tileid="2803" duration="320" />
   <frame tileid="2803" duration="320" />
   <frame tileid="2804" duration="320" />
  </animation>
 </tile>
 <tile id="2805">
  <animation>
   <frame tileid="2805" duration="320" />
   <frame tileid="2805" duration="320" />
   <frame tileid="2805" duration="320" />
   <frame tileid="2806" duration="320" />
  </animation>
 </tile>
 <tile id="2807">
  <animation>
   <frame tileid="2807" duration="320" />
   <frame tileid="2807" duration="320" />
   <frame tileid="2807" duration="320" />
   <frame tileid="2808" duration="320" />
  </animation>
 </tile>
 <tile id="2809">
  <animation>
   <frame tileid="2809" duration="320" />
   <frame tileid="2809" duration="320" />
   <frame tileid="2809" duration="320" />
   <frame tileid="2810" duration="320" />
  </animation>
 </tile>
 <tile id="2811">
  <animation>
   <frame tileid="2811" duration="320" />
   <frame tileid="2812" duration="320" />
   <frame tileid="2813" duration="320" />
   <frame tileid="2812" duration="320" />
  </animation>
 </tile>
 <tile id="2814">
  <animation>
   <frame tileid="2814" duration="320" />
   <frame tileid="2815" duration="320" />
   <frame tileid="2816" duration="320" />
   <frame tileid="2815" duration="320" />
  </animation>
 </tile>
 <tile id="2817">
  <animation>
   <frame tileid="2817" duration="320" />
   <frame tileid="2818" duration="320" />
   <frame tileid="2817" duration="320" />
   <frame tileid="2366" duration="320" />
  </animation>
 </tile>
 <tile id="2819">
  <animation>
   <frame tileid="2819" duration="320" />
   <frame tileid="2820" duration="320" />
   <frame tileid="2819" duration="320" />
   <frame tileid="2821" duration="320" />
  </animation>
 </tile>
 <tile id="2822">
  <animation>
   <frame tileid="2822" duration="320" />
   <frame tileid="2823" duration="320" />
   <frame tileid="2822" duration="320" />
   <frame tileid="2822" duration="320" />
  </animation>
 </tile>
 <tile id="2824">
  <animation>
   <frame tileid="2824" duration="320" />
   <frame tileid="2825" duration="320" />
   <frame tileid="2824" duration="320" />
   <frame tileid="2824" duration="320" />
  </animation>
 </tile>
 <tile id="2826">
  <animation>
   <frame tileid="2826" duration="320" />
   <frame tileid="2827" duration="320" />
   <frame tileid="2828" duration="320" />
   <frame tileid="2827" duration="320" />
  </animation>
 </tile>
 <tile id="2829">
  <animation>
   <frame tileid="2829" duration="320" />
   <frame tileid="2830" duration="320" />
   <frame tileid="2831" duration="320" />
   <frame tileid="2830" duration="320" />
  </animation>
 </tile>
 <tile id="2832">
  <animation>
   <frame tileid="2832" duration="320" />
   <frame tileid="2833" duration="320" />
   <frame tileid="2832" duration="320" />
   <frame tileid="2834" duration="320" />
  </animation>
 </tile>
 <tile id="2835">
  <animation>
   <frame tileid="2835" duration="320" />
   <frame tileid="2836" duration="320" />
   <frame tileid="2835" duration="320" />
   <frame tileid="2837" duration="320" />
  </animation>
 </tile>
 <tile id="2838">
  <animation>
   <frame tileid="2838" duration="320" />
   <frame tileid="2839" duration="320" />
   <frame tileid="2839" duration="320" />
   <frame tileid="2839" duration="320" />
  </animation>
 </tile>
 <tile id="2840">
  <animation>
   <frame tileid="2840" duration="320" />
   <frame tileid="2841" duration="320" />
   <frame tileid="2841" duration="320" />
   <frame tileid="2841" duration="320" />
  </animation>
 </tile>
 <tile id="2842">
  <animation>
   <frame tileid="2842" duration="320" />
   <frame tileid="2843" duration="320" />
   <frame tileid="2843" duration="320" />
   <frame tileid="2843" duration="320" />
  </animation>
 </tile>
 <tile id="2844">
  <animation>
   <frame tileid="2844" duration="320" />
   <frame tileid="2845" duration="320" />
   <frame tileid="2845" duration="320" />
   <frame tileid="2845" duration="320" />
  </animation>
 </tile>
</tileset>
